// Metasweeper's open format, up to version 4.
import { formatLayout, type Layout } from '../../board/layout.js';
import type { Replay } from '../replay.js';
import { Cursor } from './cursor.js';
import { unknownVariant } from './files.js';
import { EVENT_KINDS, modeOf, playRecording, type RecordedEvent } from './recording.js';

export const NO_MARKS = 0x80;
export const END_WITHOUT_CHECKSUM = 255;
const NEWEST_VERSION = 4;
/** Later versions are likely to begin alike, and are refused by name. */
const LAST_LIKELY_VERSION = 7;
const SMALLEST_CELL = 5;
const COMPLETED = 0x80;
const TRANSCODED = 0x08;
const CHECKSUM_BYTES = 32;
const [WAIT, NUMBER_METRIC, TEXT_METRIC] = [255, 200, 201];
const OFF_THE_BOARD = -32_768;
/** It has no `?` marks itself. In a file that it converts, it sets `NO_MARKS` where they are on. */
const METASWEEPER = /^(元|meta)/i;

/** It has no signature, only a version and fields that must make sense. */
export function isEvf(bytes: Uint8Array): boolean {
  const [version = 255, summary = 0] = bytes;
  const [height = 0, width = 0, high = 0, low = 0, cellSize = 0] = bytes.subarray(
    version < 3 ? 2 : 3,
  );
  const fits = high * 256 + low < width * height && cellSize >= SMALLEST_CELL;
  return version <= LAST_LIKELY_VERSION && summary % TRANSCODED === 0 && fits;
}

function readNames(
  cursor: Cursor,
  version: number,
  summary: number,
): [program: string, transcoder: string, player: string] {
  const skipTexts = (count: number): void => {
    for (let i = 0; i < count; i++) cursor.textToZero();
  };
  // The 3BV and the time, and in version 4 a country and two dates.
  cursor.skip(version < 4 ? 5 : 24);
  const program = cursor.textToZero();
  const isTranscoded = version === 4 && summary & TRANSCODED;
  const transcoder = isTranscoded ? cursor.textToZero() : '';
  if (isTranscoded) skipTexts(1);
  const player = cursor.textToZero();
  skipTexts([5, 5, 6, 6, 2][version] ?? 0);
  if (version === 4) cursor.skip(cursor.uint(2));
  return [program, transcoder, player];
}

function readBoard(cursor: Cursor, width: number, height: number, mines: number): Layout {
  const bits = cursor.bytes(Math.ceil((width * height) / 8));
  const mineMap = new Uint8Array(width * height).map(
    (_, i) => (bits[i >> 3]! >> (7 - (i % 8))) & 1,
  );
  const found = mineMap.reduce((sum, isMine) => sum + isMine, 0);
  if (found !== mines) throw cursor.fault(`it should have ${mines} mines, but has ${found}`);
  return formatLayout(mineMap, { width });
}

function* readEvents(cursor: Cursor): Generator<RecordedEvent> {
  for (let code = cursor.uint(1); code !== END_WITHOUT_CHECKSUM; code = cursor.uint(1)) {
    if (code === 0) return cursor.skip(CHECKSUM_BYTES);
    const kind = EVENT_KINDS[code];
    if (!kind) throw cursor.fault(`it has the unknown event code ${code}`);
    yield { kind, time: cursor.uint(3), x: cursor.uint(2), y: cursor.uint(2) };
  }
}

/** Version 4 gives each time and place as a step from the last, among events that are not the mouse's. */
function* readSteps(cursor: Cursor): Generator<RecordedEvent> {
  for (let metrics = cursor.uint(2); metrics > 0; metrics--) cursor.textToZero();
  let [time, x, y] = [0, 0, 0];
  for (let code = cursor.uint(1); code !== 0; code = cursor.uint(1)) {
    time += cursor.uint(code === WAIT ? 2 : 1);
    const kind = EVENT_KINDS[code];
    if (kind) {
      const [across, down] = [cursor.int16(), cursor.int16()];
      if (across !== OFF_THE_BOARD) [x, y] = [x + across, y + down];
      yield across === OFF_THE_BOARD ? { kind, time, x: -1, y: -1 } : { kind, time, x, y };
    } else if (code === NUMBER_METRIC || code === TEXT_METRIC) {
      cursor.skip(code === NUMBER_METRIC ? 10 : 2);
      if (code === TEXT_METRIC) cursor.textToZero();
    } else if (code >= 100 && code < NUMBER_METRIC) {
      // What a cell showed. The codes from 81 to 99 tell the game's state, and have only a time.
      cursor.skip(4);
    } else if (code !== WAIT && (code <= 80 || code >= 100)) {
      throw cursor.fault(`it has the unknown event code ${code}`);
    }
  }
  cursor.skip(cursor.uint(2));
}

export function readEvf(bytes: Uint8Array): Replay {
  const cursor = new Cursor('EVF recording', bytes);
  const [version, summary] = [cursor.uint(1), cursor.uint(1)];
  if (version > NEWEST_VERSION) throw unknownVariant('EVF', `version ${version}`);
  const settings = version < 3 ? NO_MARKS : cursor.uint(1);
  const [height, width, mines, cellSize] = [
    cursor.uint(1),
    cursor.uint(1),
    cursor.uint(2),
    cursor.uint(1),
  ];
  const mode = modeOf('EVF', cursor.uint(2));
  const [program, transcoder, player] = readNames(cursor, version, summary);
  const saysMarks = Boolean(settings & NO_MARKS) === METASWEEPER.test(transcoder);
  const { replay, game } = playRecording({
    format: 'EVF',
    layout: readBoard(cursor, width, height, mines),
    events: version < 4 ? readEvents(cursor) : readSteps(cursor),
    questionMarks: saysMarks && !METASWEEPER.test(program),
    player,
    mode,
    cellSize,
  });
  if (summary & COMPLETED && game.getState().status !== 'won')
    throw cursor.fault('it says that the game was won, but its moves do not win it');
  return replay;
}
