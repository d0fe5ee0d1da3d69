import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createGame } from '../game.js';
import { gameOn, manualClock } from '../testing/boards.js';
import { measure, measureGame } from './index.js';
import { playedGames } from './testing/games.js';

test.each([
  ['...', 'square', { bbbv: 1, openings: 1, islands: 0 }],
  ['*../...', 'square', { bbbv: 2, openings: 1, islands: 1 }],
  ['..*..', 'square', { bbbv: 2, openings: 2, islands: 0 }],
  ['.*..*.', 'square', { bbbv: 4, openings: 0, islands: 3 }],
  ['*../.../...', 'square', { bbbv: 1, openings: 1, islands: 0 }],
  ['*../.../...', 'torus', { bbbv: 8, openings: 0, islands: 1 }],
  ['*./..', 'hex', { bbbv: 1, openings: 1, islands: 0 }],
])('%s (%s)', (rows, topology, metrics) => {
  expect(measure(rows.split('/'), { topology })).toEqual(metrics);
});

test('3BV is the number of clicks that clear a board, zeros first', () => {
  const property = fc.property(playedGames(), (played) => {
    fc.pre(played.layout() !== null);
    const options = { layout: played.layout(), topology: played.getState().topology };
    const game = createGame(options);
    const isMine = ({ x, y }) => options.layout[y][x] === '*';
    const safe = options.layout
      .flatMap((row, y) => [...row].map((_, x) => ({ x, y })))
      .filter((cell) => !isMine(cell));
    const zeros = safe.filter(({ x, y }) => !game.neighbours(x, y).some(isMine));
    for (const { x, y } of [...zeros, ...safe])
      if (game.cellAt(x, y) === 'covered') game.reveal(x, y);
    const { length } = game.moves();
    expect(measureGame(game)).toMatchObject({ bbbv: length, solvedBbbv: length, efficiency: 1 });
  });
  fc.assert(property, { seed: 3, numRuns: 200 });
});

test('a lost game counts what was solved, and wasted clicks too', () => {
  const clock = manualClock();
  const game = gameOn('..*.*..', clock);
  game.reveal(0, 0);
  expect(measureGame(game).bbbvPerSecond).toBeNull();
  clock.time += 4000;
  game.reveal(0, 0);
  game.chord(1, 0);
  game.mark(2, 0);
  game.assist();
  game.reveal(4, 0);
  expect(measureGame(game)).toEqual({
    bbbv: 3,
    openings: 2,
    islands: 1,
    solvedBbbv: 1,
    elapsed: 4000,
    bbbvPerSecond: 0.25,
    clicks: 5,
    efficiency: 0.2,
  });
});
