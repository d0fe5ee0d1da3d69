// Viennasweeper's format, in versions 1 and 2.
import type { Replay } from '../replay.js';
import { Cursor } from './cursor.js';
import { unknownVariant } from './files.js';
import { CELL_SIZE, EVENT_KINDS, modeOf, playRecording, type RecordedEvent } from './recording.js';

const SIGNATURE = '*rmv';
/** Version 1 measures from the corner of the window. */
const BOARD_CORNER = { x: 12, y: 56 };
const [NEW_TIMESTAMP, LAST_MOUSE_CODE, SHORT_MOVE] = [0, 7, 28];
const ENDINGS: Readonly<Record<number, string>> = { 15: 'lost', 16: 'won', 17: 'unfinished' };

export function isRmv(bytes: Uint8Array): boolean {
  return String.fromCharCode(...bytes.subarray(0, SIGNATURE.length)) === SIGNATURE;
}

/** Each part of the file has its length in the header. */
function readParts(
  cursor: Cursor,
  version: number,
): Record<'player' | 'board' | 'flags' | 'properties' | 'events', Cursor> {
  const lengths = (count: number): number[] => Array.from({ length: count }, () => cursor.uint(2));
  cursor.skip(version === 1 ? 4 : 6);
  const leading = lengths(version === 1 ? 2 : 1);
  const [player = 0, board = 0, flags = 0, properties = 0] = lengths(4);
  const extensions = version === 1 ? 0 : cursor.uint(2);
  const events = cursor.uint(4);
  cursor.skip(2);
  for (const length of leading) cursor.skip(length);
  const part = (length: number): Cursor => new Cursor('RMV recording', cursor.bytes(length));
  const parts = {
    player: part(player),
    board: part(board),
    flags: flags > 0 ? part(flags) : new Cursor('RMV recording', new Uint8Array(2)),
    properties: part(properties),
  };
  cursor.skip(extensions);
  // Viennasweeper leaves a few bytes of the ending out of this length.
  cursor.skip(events);
  cursor.at -= events;
  return { ...parts, events: cursor };
}

function readEvents(cursor: Cursor, version: number): { events: RecordedEvent[]; ending: string } {
  const events: RecordedEvent[] = [];
  const corner = version === 1 ? BOARD_CORNER : { x: 0, y: 0 };
  for (;;) {
    const code = cursor.uint(1);
    const [ending, last] = [ENDINGS[code], events.at(-1)];
    if (ending) return { events, ending };
    if (code === NEW_TIMESTAMP) {
      cursor.skip(4);
    } else if (code <= LAST_MOUSE_CODE) {
      const time = cursor.uint(3);
      cursor.skip(1);
      const [x, y] = [cursor.int16() - corner.x, cursor.int16() - corner.y];
      events.push({ time, kind: EVENT_KINDS[code] ?? 'mv', x, y });
    } else if (code === SHORT_MOVE && last) {
      // The step is two signed numbers of four bits.
      const [time, step] = [last.time + cursor.uint(1), cursor.uint(1)];
      const [x, y] = [last.x + ((step << 24) >> 28), last.y + ((step << 28) >> 28)];
      events.push({ time, kind: 'mv', x, y });
    } else if (code > LAST_MOUSE_CODE + 1 && code < SHORT_MOVE) {
      // What a cell showed, which follows from the mouse.
      cursor.skip(2);
    } else {
      throw cursor.fault(`it has the unknown event code ${code}`);
    }
  }
}

export function readRmv(bytes: Uint8Array): Replay {
  const cursor = new Cursor('RMV recording', bytes, SIGNATURE.length);
  const version = cursor.uint(2);
  if (version !== 1 && version !== 2) throw unknownVariant('RMV', `version ${version}`);
  const { player, board, flags, properties, ...rest } = readParts(cursor, version);

  const [marks, , modeCode = 0, , , , cellSize = CELL_SIZE] = properties.bytes(
    version === 1 ? 4 : 7,
  );
  const mode = modeOf('RMV', modeCode);
  if (cellSize === 0) throw cursor.fault('its cells have no size');
  board.skip(4);
  const layout = board.layout(board.uint(1), board.uint(1), board.uint(2), () => [
    ...board.bytes(2),
  ]);
  const early = Array.from({ length: flags.uint(2) }, (): RecordedEvent => {
    const [x, y] = [cellSize * flags.uint(1), cellSize * flags.uint(1)];
    return { time: 0, kind: 'pf', x, y };
  });
  const names = Array.from({ length: Math.min(2, player.uint(2)) }, () =>
    player.text(player.uint(1)),
  );
  const { events, ending } = readEvents(rest.events, version);

  const { replay, game } = playRecording({
    format: 'RMV',
    layout,
    events: early.concat(events),
    questionMarks: marks !== 0,
    player: names.find(Boolean),
    mode,
    cellSize,
  });
  // The program wrote the ending as it happened, so another ending here means other rules.
  if (ending !== 'unfinished' && game.getState().status !== ending)
    throw unknownVariant('RMV', `mouse rules under which these clicks ${ending} the game`);
  return replay;
}
