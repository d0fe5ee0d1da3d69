import { MinadoError } from '../../../common/errors.js';
import { checkFile, decodeText, type FileContents } from '../../../common/files.js';
import { type Replay, replayOf } from '../replay.js';
import { FORMAT, loadGame } from '../save.js';
import { isAvf, readAvf } from './avf.js';
import { isEvf, readEvf } from './evf.js';
import { MAX_FILE_BYTES } from './files.js';
import { hasMbfLength, hexDigits, isWholeMbf, parseMbf } from './mbf.js';
import { isMvf, readMvf } from './mvf.js';
import { parseRawvf } from './rawvf.js';
import { isRmv, readRmv } from './rmv.js';

type Format =
  | { of: 'bytes'; matches(file: Uint8Array): boolean; read(file: Uint8Array): Replay }
  | { of: 'text'; matches(file: string): boolean; read(file: string): Replay };

/** The first that matches reads the file, so the surest signs come first. */
const FORMATS: readonly Format[] = [
  // It has no signature, so it may begin as any of the others does.
  { of: 'bytes', matches: isWholeMbf, read: parseMbf },
  { of: 'bytes', matches: isRmv, read: readRmv },
  { of: 'bytes', matches: isMvf, read: readMvf },
  { of: 'bytes', matches: isAvf, read: readAvf },
  { of: 'bytes', matches: isEvf, read: readEvf },
  {
    of: 'text',
    matches: (text) => text.trimStart().startsWith(`${FORMAT.kind}.`),
    read: (text) => replayOf(loadGame(text)),
  },
  {
    of: 'text',
    matches: (text) => /^[ \t]*(rawvf_version|board|events)[ \t]*:/im.test(text),
    read: parseRawvf,
  },
  { of: 'text', matches: (text) => hexDigits(text) !== null, read: parseMbf },
  // A damaged one, whose reader says what is wrong.
  { of: 'bytes', matches: hasMbfLength, read: parseMbf },
];

/** Reads an AVF, RMV, EVF, MVF or RAWVF recording, an MBF board or a saved game, told apart by its contents. */
export function parseFile(file: FileContents): Replay {
  const contents = checkFile('The file', file, MAX_FILE_BYTES);
  let text: string | undefined;
  for (const format of FORMATS) {
    if (format.of === 'text') {
      text ??= decodeText(contents);
      if (format.matches(text)) return format.read(text);
    } else if (typeof contents !== 'string' && format.matches(contents)) {
      return format.read(contents);
    }
  }
  throw new MinadoError(
    'unknown-file',
    'This is not a Minesweeper recording or board. The files that can be opened are AVF, RMV, EVF, MVF and RAWVF recordings, MBF boards (as bytes or hex) and saved games.',
  );
}
