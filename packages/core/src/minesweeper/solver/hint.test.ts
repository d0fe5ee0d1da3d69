import fc from 'fast-check';
import { expect, test } from 'vitest';
import { presets } from '../board/presets.js';
import { createGame } from '../game.js';
import { gameOn } from '../testing/boards.js';
import { analyze, dealNoGuess, hint, positionOf } from './index.js';
import { allBoards } from './testing/bruteForce.js';
import { position, smallPositions } from './testing/positions.js';

const text = (cells) => cells.map(({ x, y }) => `${x},${y}`).join(' ');
const flagsAt = (...cells) => ({ flags: cells.map(([x, y]) => ({ x, y })) });

test.each([
  [position('1.1...', 2), 'flag 1,0', 'needs-all', '0,0', ''],
  [position('1.1...', 2, flagsAt([1, 0])), 'reveal 3,0', 'satisfied', '2,0', '1,0'],
  [position('1.1...', 2, flagsAt([1, 0], [3, 0])), 'unflag 3,0', 'satisfied', '2,0', '1,0'],
  [position('1.1...', 2, flagsAt([3, 0])), 'unflag 3,0', 'overlap', '2,0 0,0', ''],
  [position('1....', 1, flagsAt([4, 0])), 'unflag 4,0', 'mine-count', '0,0', ''],
  [position('11../....', 3), 'reveal 2,0', 'overlap', '1,0 0,0', ''],
  [position('1../...', 1), 'reveal 2,0', 'mine-count', '0,0', ''],
  [position('1...', 1, flagsAt([1, 0])), 'reveal 2,0', 'mine-count', '', ''],
])('known position %# gives %s', (known, step, type, numbers, mines) => {
  const { action, reason, ...cell } = hint(known);
  expect([
    `${action} ${text([cell])}`,
    reason.type,
    text(reason.numbers),
    text(reason.mines),
  ]).toEqual([step, type, numbers, mines]);
});

test('a 50/50 is a guess, before and after a wrong flag', () => {
  const game = gameOn('*../...');
  game.reveal(2, 0);
  for (let asked = 0; asked < 2; asked++) {
    expect(analyze(positionOf(game)).probabilities).toEqual([0.5, 0, 0, 0.5, 0, 0]);
    expect(hint(positionOf(game))).toMatchObject({
      x: 0,
      action: 'guess',
      probability: 0.5,
      reason: { type: 'guess' },
    });
    game.mark(0, 1);
  }
});

test('there is no hint once only mines are left', () => {
  expect(hint(position('1.', 1))).toBeNull();
});

test.each(['square', 'torus', 'hex'])(
  'on %s boards with random flags, no hint is wrong',
  (topology) => {
    const property = fc.property(
      smallPositions(topology),
      fc.uniqueArray(fc.nat(24), { maxLength: 4 }),
      (small, marks) => {
        const [width, shown] = [small.rows[0].length, small.rows.join('')];
        const flagged = marks.filter((cell) => shown[cell] === '.');
        const boards = allBoards(small);
        const chance = (cell) =>
          boards.filter((board) => board.includes(cell)).length / boards.length;
        const step = hint({
          ...small,
          flags: flagged.map((cell) => ({ x: cell % width, y: Math.floor(cell / width) })),
        });
        const cell = step.y * width + step.x;

        expect(step.probability).toBeCloseTo(chance(cell), 12);
        expect(step.action === 'unflag').toBe(flagged.some((flag) => chance(flag) === 0));
        expect(step.action === 'flag').toBe(chance(cell) === 1);
        expect(step.reason.mines.filter(({ x, y }) => chance(y * width + x) < 1)).toEqual([]);
        if (step.action === 'guess')
          expect([...shown].some((symbol, at) => symbol === '.' && chance(at) === 0)).toBe(false);
        else expect(chance(cell) % 1).toBe(0);
      },
    );
    fc.assert(property, { seed: 4, numRuns: 250 });
  },
);

/** Whether the numbers and mines that a reason names settle its cell, with nothing else known. */
function reasonSuffices(game, { x, y, action, reason }) {
  const key = (cell) => text([cell]);
  const mines = new Set(reason.mines.map(key));
  const around = reason.numbers.map((number) =>
    game
      .neighbours(number.x, number.y)
      .filter((n) => typeof game.cellAt(n.x, n.y) !== 'number')
      .map(key),
  );
  const free = [...new Set([key({ x, y }), ...around.flat()])].filter((cell) => !mines.has(cell));
  const counterexample = (next) => {
    const breaks = reason.numbers.some((number, i) => {
      const missing =
        game.cellAt(number.x, number.y) - around[i].filter((cell) => mines.has(cell)).length;
      return missing < 0 || missing > around[i].filter((cell) => free.indexOf(cell) >= next).length;
    });
    if (breaks || next === free.length) return !breaks;
    return (next === 0 ? [action !== 'flag'] : [true, false]).some((isMine) => {
      if (isMine) mines.add(free[next]);
      const found = counterexample(next + 1);
      mines.delete(free[next]);
      return found;
    });
  };
  return !counterexample(0);
}

test('following hints wins no-guess boards, and each reason is enough by itself', () => {
  const types = new Set();
  const start = { x: 4, y: 4 };
  for (let seed = 0; seed < 25; seed++) {
    const game = createGame({
      layout: dealNoGuess({ ...presets.beginner, mines: 19, start, seed }),
      start,
    });
    game.reveal(4, 4);
    while (game.getState().status === 'playing') {
      const step = hint(positionOf(game));
      types.add(step.reason.type);
      if (step.reason.type !== 'mine-count') expect(reasonSuffices(game, step)).toBe(true);
      game[step.action === 'flag' ? 'mark' : 'reveal'](step.x, step.y);
    }
    expect(game.getState().status).toBe('won');
  }
  expect([...types].sort()).toEqual(['cases', 'mine-count', 'needs-all', 'overlap', 'satisfied']);
});
