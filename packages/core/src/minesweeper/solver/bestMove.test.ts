import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createGame } from '../game.js';
import { analyze, bestMove, positionOf } from './index.js';
import { allBoards, neighbourLists, perfectWins } from './testing/bruteForce.js';
import { position, smallPositions } from './testing/positions.js';

test.each(['square', 'torus', 'hex'])('%s endgames are played perfectly', (topology) => {
  const endgames = smallPositions(topology).filter(
    ({ rows }) => rows.join('').replace(/\d/g, '').length <= 9,
  );
  let choicesThatMatter = 0;
  const property = fc.property(endgames, (small) => {
    const [boards, around] = [allBoards(small), neighbourLists(small.rows, topology)];
    const closed = [...small.rows.join('')].flatMap((symbol, cell) => (symbol === '.' ? cell : []));
    const wins = closed.map((cell) => perfectWins(boards, around, closed, cell));
    const { x, y } = bestMove(small);
    expect(wins[closed.indexOf(y * small.rows[0].length + x)]).toBe(Math.max(...wins));
    if (Math.max(...wins) < boards.length && new Set(wins.filter(Boolean)).size > 1)
      choicesThatMatter++;
  });
  fc.assert(property, { seed: 4, numRuns: 400 });
  expect(choicesThatMatter).toBeGreaterThan(0);
});

test('a 50/50 that nothing can settle is taken before safer guesses', () => {
  // (0, 0) and (1, 0) hold one mine, and the only cells that touch just one of them are mines.
  const forced = {
    rows: ['...', '14.', '03.', '02.'].map((row) => row.padEnd(14, '.')),
    mines: 12,
  };
  const chances = analyze(forced).probabilities;
  expect([chances[0], chances[1], chances[13] < 0.25]).toEqual([0.5, 0.5, true]);
  expect(bestMove(forced)).toEqual({ x: 0, y: 0 });
});

test('an untouched board is opened in a corner', () => {
  const { x, y } = bestMove(positionOf(createGame()));
  expect([x % 8, y % 8]).toEqual([0, 0]);
});

test('it never guesses while a cell is safe, and wins most beginner games', () => {
  let wins = 0;
  for (let seed = 0; seed < 200; seed++) {
    const game = createGame({ seed });
    while (['ready', 'playing'].includes(game.getState().status)) {
      const now = positionOf(game);
      const chances = analyze(now).probabilities;
      const { x, y } = bestMove(now);
      const hasSafeCell = chances.some(
        (chance, cell) => chance === 0 && now.rows.join('')[cell] === '.',
      );
      expect([game.cellAt(x, y), chances[y * 9 + x] === 0]).toEqual(['covered', hasSafeCell]);
      game.reveal(x, y);
    }
    if (game.getState().status === 'won') wins++;
  }
  expect(wins).toBeGreaterThan(170);
});

test('with only mines left, there is no move', () => {
  expect(() => bestMove(position('1.', 1))).toThrow(/every covered cell is a mine/);
});
