import { checkLength } from '../../../common/checkLength.js';
import { parsePlayerName } from '../../../common/playerName.js';
import { measureGame } from '../metrics.js';
import type { Replay } from '../replay.js';
import { END_WITHOUT_CHECKSUM, NO_MARKS } from './evf.js';
import { cannotExport, checkSides, MAX_FILE_BYTES, plainName } from './files.js';
import { mouseEventsOf, playForExport, truthfulModeCode } from './mouseEvents.js';
import { CELL_SIZE, EVENT_KINDS } from './recording.js';

/** The newest that every EVF player reads. */
const VERSION = 3;
const [COMPLETED, NO_FLAGS] = [0x80, 0x10];
const LONGEST_MS = 2 ** 24 - 1;
const LARGEST_COUNT = 2 ** 16 - 1;

const uint = (length: number, value: number): number[] =>
  Array.from({ length }, (_, i) => (value >> (8 * (length - 1 - i))) & 255);

function boardBits(layout: readonly string[]): number[] {
  const bits = layout.join('').replaceAll('.', '0').replaceAll('*', '1');
  return (bits.match(/.{1,8}/g) ?? []).map((byte) => Number.parseInt(byte.padEnd(8, '0'), 2));
}

/**
 * A replay as an EVF file, with the pointer's path if it has one. Throws for a hex, torus or shaped
 * board, a side past 255, house rules, a half-open start, or an undo. `player` defaults to the replay's own.
 */
export function formatEvf(
  replay: Replay,
  { player }: { player?: string | undefined } = {},
): Uint8Array {
  const game = playForExport('EVF', replay);
  const { width, height, mines, status } = game.getState();
  checkSides('EVF', width, height);
  const { bbbv, elapsed } = measureGame(game);
  if (elapsed > LONGEST_MS) throw cannotExport('EVF', 'a game of more than four and a half hours');
  const name = player === undefined ? plainName(replay.player) : parsePlayerName(player);
  const hasFlags = replay.moves.some(({ type }) => type === 'mark');
  // Metasweeper and its players have no `?` marks.
  const events = mouseEventsOf(replay, false).flatMap(({ kind, time, x, y }) => {
    const isInside = x >= 0 && y >= 0 && x < width * CELL_SIZE && y < height * CELL_SIZE;
    const place = isInside ? [x, y] : [width * CELL_SIZE, height * CELL_SIZE];
    return [
      EVENT_KINDS.indexOf(kind),
      ...uint(3, time),
      ...place.flatMap((pixel) => uint(2, pixel)),
    ];
  });
  // After the program and the player come a contest, a nickname, two dates, a country and a device.
  const texts = ['Minado', name, '', '', '0', `${1000 * elapsed}`, '', ''];

  const bytes = Uint8Array.from([
    ...[VERSION, (status === 'won' ? COMPLETED : 0) + (hasFlags ? 0 : NO_FLAGS), NO_MARKS],
    ...[height, width, ...uint(2, mines), CELL_SIZE],
    ...uint(2, truthfulModeCode(replay)),
    ...uint(2, Math.min(bbbv, LARGEST_COUNT)),
    ...uint(3, elapsed),
    ...new TextEncoder().encode(`${texts.join('\0')}\0`),
    ...boardBits(replay.layout),
    ...events,
    END_WITHOUT_CHECKSUM,
  ]);
  checkLength('The recording', bytes.length, MAX_FILE_BYTES, 'bytes');
  return bytes;
}
