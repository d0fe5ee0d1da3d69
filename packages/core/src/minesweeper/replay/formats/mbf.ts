import type { MinadoError } from '../../../common/errors.js';
import { checkFile, decodeText, type FileContents } from '../../../common/files.js';
import { parseLayout } from '../../board/layout.js';
import type { Replay } from '../replay.js';
import { Cursor } from './cursor.js';
import { checkClassic, checkSides, MAX_FILE_BYTES, notWhole } from './files.js';

const HEADER_BYTES = 4;

const minesOf = (bytes: Uint8Array): number => bytes[2]! * 256 + bytes[3]!;

/** MBF has no signature. Only its length, which the header implies, tells it from other bytes. */
export function hasMbfLength(bytes: Uint8Array): boolean {
  return bytes.length === HEADER_BYTES + 2 * minesOf(bytes);
}

/** Whether every mine that the header counts is on the board. */
export function isWholeMbf(bytes: Uint8Array): boolean {
  const sides = bytes.subarray(0, 2);
  return hasMbfLength(bytes) && bytes.subarray(HEADER_BYTES).every((at, i) => at < sides[i % 2]!);
}

/** The digits of text that is nothing but hex, or null. */
export function hexDigits(text: string): string | null {
  const digits = text.replace(/\b0x|[\s,]+/gi, '');
  return digits === '' || /[^\da-f]/i.test(digits) ? null : digits;
}

const notMbf = (reason: string): MinadoError => notWhole('MBF board', reason);

function bytesOf(file: string | Uint8Array): Uint8Array {
  const digits = hexDigits(decodeText(file));
  if (!digits && typeof file !== 'string') return file;
  if (!digits) throw notMbf('as text, one has only the hex digits 0 to 9 and A to F');
  if (digits.length % 2 === 1) throw notMbf(`it has an odd number of hex digits, ${digits.length}`);
  return Uint8Array.from({ length: digits.length / 2 }, (_, i) =>
    Number.parseInt(digits.slice(2 * i, 2 * i + 2), 16),
  );
}

/** Reads an MBF board, as bytes or as hex text, into a replay with no moves. */
export function parseMbf(file: FileContents): Replay {
  const bytes = bytesOf(checkFile('The board', file, MAX_FILE_BYTES));
  if (bytes.length < HEADER_BYTES) throw notMbf(`it has only ${bytes.length} bytes`);
  const [width = 0, height = 0] = bytes;
  const mines = minesOf(bytes);
  if (!hasMbfLength(bytes)) {
    throw notMbf(
      `${mines} mines take ${HEADER_BYTES + 2 * mines} bytes, and it has ${bytes.length}`,
    );
  }
  const cursor = new Cursor('MBF board', bytes, HEADER_BYTES);
  return { layout: cursor.layout(width, height, mines, () => [...cursor.bytes(2)]), moves: [] };
}

/** A replay's board as MBF bytes. Throws for a board that is no plain rectangle, or a side past 255. */
export function formatMbf(
  replay: Pick<Replay, 'layout' | 'topology' | 'neighbourhood'>,
): Uint8Array {
  const { width, height, mines, shape, mineMap } = parseLayout(replay?.layout, 'square');
  checkClassic('MBF', { ...replay, topology: replay.topology ?? 'square', shape });
  checkSides('MBF', width, height);
  const bytes = [width, height, mines >> 8, mines & 255];
  mineMap.forEach((isMine, cell) => {
    if (isMine) bytes.push(cell % width, Math.floor(cell / width));
  });
  return Uint8Array.from(bytes);
}
