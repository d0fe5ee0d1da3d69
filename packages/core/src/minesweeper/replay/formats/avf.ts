// Minesweeper Arbiter's format.
import type { Replay } from '../replay.js';
import { Cursor } from './cursor.js';
import { type EventKind, playRecording, type RecordedEvent } from './recording.js';

const LEVEL_AT = 5;
const CUSTOM_LEVEL = 6;
const SIZES: Readonly<Record<number, readonly number[]>> = {
  3: [8, 8, 10],
  4: [16, 16, 40],
  5: [30, 16, 99],
};
const [MARKS_ON, MARKS_OFF] = [17, 127];
const [OPENING, BAR, CLOSING, RETURN] = [0x5b, 0x7c, 0x5d, 0x0d];
const EVENT_BYTES = 8;
const KINDS: Readonly<Record<number, EventKind>> = {
  1: 'mv',
  3: 'lc',
  5: 'lr',
  9: 'rc',
  11: 'sc',
  17: 'rr',
  21: 'lr',
  33: 'mc',
  65: 'mr',
  145: 'rr',
  193: 'mr',
};

/** The first index from `from` that passes a test, or the length if none does. */
function indexWhere(bytes: Uint8Array, from: number, test: (at: number) => boolean): number {
  let at = from;
  while (at < bytes.length && !test(at)) at++;
  return at;
}

/** The summary is text such as `[2|<dates>|B212T48.21]`. The noise before it may hold a bracket too. */
function summaryAt(bytes: Uint8Array, from: number): number {
  const followsMarks = (at: number): boolean => [MARKS_ON, MARKS_OFF].includes(bytes[at - 2] ?? 0);
  return indexWhere(
    bytes,
    from,
    (at) => bytes[at] === OPENING && bytes[at + 2] === BAR && followsMarks(at),
  );
}

/** The first byte is Arbiter's version, such as 52 for 0.52, or 0 from FreeSweeper. */
export function isAvf(bytes: Uint8Array): boolean {
  const [version = 0, level = 0] = [bytes[0], bytes[LEVEL_AT]];
  if (!SIZES[level] && level !== CUSTOM_LEVEL) return false;
  return version === 0 ? summaryAt(bytes, 0) < bytes.length : version >= 30 && version < 64;
}

/** Seconds count from 1, and an event at second 0 ends the list. */
function readEvents(cursor: Cursor): RecordedEvent[] {
  const events: RecordedEvent[] = [];
  for (;;) {
    const [code = 0, xHigh = 0, low = 0, xLow = 0, hundredths = 0, yHigh = 0, high = 0, yLow = 0] =
      cursor.bytes(EVENT_BYTES);
    const seconds = high * 256 + low - 1;
    if (seconds < 0) return events;
    const kind = KINDS[code];
    if (!kind) throw cursor.fault(`event ${events.length + 1} has the unknown code ${code}`);
    const [x, y] = [((xHigh << 24) >> 16) + xLow, ((yHigh << 24) >> 16) + yLow];
    events.push({ time: 1000 * seconds + 10 * hundredths, kind, x, y });
  }
}

/** A checksum follows the events, and then lines of text, whose last two are the player and the program. */
function readPlayer(cursor: Cursor, bytes: Uint8Array): string {
  const mark = indexWhere(bytes, cursor.at, (at) =>
    [...'cs='].every((letter, i) => bytes[at + i] === letter.charCodeAt(0)),
  );
  const end = bytes.lastIndexOf(RETURN);
  const start = bytes.lastIndexOf(RETURN, end - 1) + 1;
  if (mark === bytes.length) throw cursor.fault('it is cut off');
  cursor.at = start;
  const line = start > mark ? cursor.text(end - start) : '';
  return /^(RealTime|Skin): /.test(line) ? '' : line;
}

export function readAvf(bytes: Uint8Array): Replay {
  const cursor = new Cursor('AVF recording', bytes, LEVEL_AT);
  const size = SIZES[cursor.uint(1)] ?? [cursor.uint(1) + 1, cursor.uint(1) + 1, cursor.uint(2)];
  const [width = 0, height = 0, mines = 0] = size;
  const layout = cursor.layout(width, height, mines, () =>
    [cursor.uint(1) - 1, cursor.uint(1) - 1].reverse(),
  );
  const summary = summaryAt(bytes, cursor.at);
  const summaryEnd = indexWhere(bytes, summary, (at) => bytes[at] === CLOSING);
  // After more noise comes the first event, which is on the board and in second 1.
  cursor.at = indexWhere(
    bytes,
    summaryEnd + 1,
    (at) =>
      bytes[at]! in KINDS &&
      bytes[at + 1]! <= (width - 1) >> 4 &&
      bytes[at + 2] === 1 &&
      bytes[at + 6] === 0 &&
      bytes[at + 8]! in KINDS,
  );
  const events = readEvents(cursor);
  return playRecording({
    format: 'AVF',
    layout,
    events,
    questionMarks: bytes[summary - 2] === MARKS_ON,
    player: readPlayer(cursor, bytes),
    mode: undefined,
  }).replay;
}
