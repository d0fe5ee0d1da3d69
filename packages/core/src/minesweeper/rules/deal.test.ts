import { expect, test } from 'vitest';
import { presets } from '../board/presets.js';
import { createGame } from '../game.js';

function deal(options, x = 0, y = 0) {
  const game = createGame(options);
  game.reveal(x, y);
  return game;
}

test('a seeded deal never changes', () => {
  expect(deal({ seed: 'minado' }, 4, 4).layout()).toMatchInlineSnapshot(`
    [
      "*........",
      ".........",
      "........*",
      "...*.*...",
      ".........",
      "*......*.",
      ".....*...",
      "..**...*.",
      ".........",
    ]
  `);
  const game = deal({ width: 8, height: 3, mines: 9, seed: 7, firstClick: 'opening' });
  expect(game.layout()).toMatchInlineSnapshot(`
    [
      "...*....",
      "...**.**",
      "**.*.*..",
    ]
  `);
  game.restart();
  game.reveal(0, 0);
  expect(game.layout()).toMatchInlineSnapshot(`
    [
      "...*.*.*",
      "..*...**",
      "*.*.*...",
    ]
  `);
});

test('nothing is dealt until a reveal opens a cell', () => {
  const game = createGame();
  game.mark(0, 0);
  game.reveal(0, 0);
  game.chord(1, 1);
  expect([game.layout(), game.getState().status]).toEqual([null, 'ready']);
});

test('without a seed, boards differ', () => {
  expect(deal(presets.expert).layout()).not.toEqual(deal(presets.expert).layout());
});

test.each([
  [16, true],
  [17, false],
  [24, false],
])('an opening in the centre of 5×5 with %i mines is safe; a zero: %s', (mines, isZero) => {
  for (let seed = 0; seed < 50; seed++) {
    const game = deal({ width: 5, height: 5, mines, seed, firstClick: 'opening' }, 2, 2);
    expect(game.cellAt(2, 2)).toBeTypeOf('number');
    expect(game.cellAt(2, 2) === 0).toBe(isZero);
    expect(game.layout().join('').replaceAll('.', '')).toHaveLength(mines);
  }
});

test.each(['square', 'torus', 'hex'])('an opening is a zero anywhere on a %s board', (topology) => {
  for (let cell = 0; cell < 36; cell++) {
    const [x, y] = [cell % 6, Math.floor(cell / 6)];
    const options = { width: 6, height: 6, mines: 27, seed: cell, topology, firstClick: 'opening' };
    expect(deal(options, x, y).cellAt(x, y)).toBe(0);
  }
});

// The limits are the 99.9th percentiles of chi-squared with 55 and 9 degrees of freedom.
test.each([
  ['safe', 56, 93.2],
  ['opening', 10, 27.9],
])('with a %s first click, all %i boards are equally likely', (firstClick, boards, limit) => {
  const expected = 400;
  const tally = new Map();
  for (let seed = 0; seed < boards * expected; seed++) {
    const key = deal({ width: 3, height: 3, mines: 3, seed, firstClick }, 2, 0).layout().join();
    tally.set(key, (tally.get(key) ?? 0) + 1);
  }
  const chiSquared = [...tally.values()].reduce(
    (sum, n) => sum + (n - expected) ** 2 / expected,
    0,
  );
  expect(tally.size).toBe(boards);
  expect(chiSquared).toBeLessThan(limit);
});
