import { createGame } from '../src/index.js';
import {
  formatEvf,
  formatRawvf,
  parseFile,
  type Replay,
  replayOf,
} from '../src/minesweeper/replay/index.js';
import { median, millisecondsOf, round } from './measure.js';

const RUNS = 9;
const SIZE = 350_000;

/** An expert win whose mouse never rests. */
function recordedGame(samplesPerMove: number): Replay {
  let time = 0;
  const game = createGame({ level: 'expert', seed: 1, now: () => time });
  game.reveal(0, 0);
  for (const [y, row] of (game.layout() ?? []).entries()) {
    for (const [x, symbol] of [...row].entries()) {
      if (game.cellAt(x, y) !== 'covered') continue;
      for (let sample = 0; sample < samplesPerMove; sample++) {
        time += 2;
        game.track?.({ x: x + sample / samplesPerMove, y: y + 0.5, pressing: null });
      }
      game[symbol === '*' ? 'mark' : 'reveal'](x, y);
    }
  }
  return replayOf(game);
}

const writers = { EVF: formatEvf, RAWVF: (replay: Replay) => Buffer.from(formatRawvf(replay)) };
console.log('Opening a recording. Target: 350 kB in under 100 ms');
console.table(
  Object.entries(writers).map(([format, write]) => {
    const file = write(recordedGame(Math.ceil((100 * SIZE) / write(recordedGame(100)).length)));
    const times = Array.from({ length: RUNS }, () => millisecondsOf(() => void parseFile(file)));
    return {
      format,
      kB: Math.round(file.length / 1000),
      'first ms': round(times[0] ?? 0),
      'median ms': round(median(times)),
    };
  }),
);
