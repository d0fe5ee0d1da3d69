import { expect, test } from 'vitest';
import { presets } from '../board/presets.js';
import { createGame } from '../game.js';
import { thrownBy } from '../testing/boards.js';
import { dealNoGuess } from './index.js';
import { allBoards, isClearedByLogic } from './testing/bruteForce.js';

const start = { x: 2, y: 3 };

test('the checker refuses a 50/50, and accepts what needs the total of mines', () => {
  expect(isClearedByLogic(['*..', '...'], { x: 2, y: 0 })).toBe(false);
  expect(isClearedByLogic(['..*..'], { x: 0, y: 0 })).toBe(true);
});

test.each([
  [9, 18, 36, 'square', 100],
  [9, 9, 10, 'square', 30],
  [30, 16, 99, 'square', 3],
  [9, 9, 30, 'square', 20],
  [12, 12, 45, 'square', 10],
  [9, 9, 18, 'torus', 20],
  [11, 11, 36, 'torus', 10],
  [9, 9, 16, 'hex', 20],
  [11, 11, 36, 'hex', 10],
  [30, 1, 4, 'square', 10],
])(
  '%i×%i with %i mines (%s) is cleared by logic, over %i seeds',
  (width, height, mines, topology, seeds) => {
    const first = { x: 2, y: Math.min(3, height - 1) };
    for (let seed = 0; seed < seeds; seed++) {
      const layout = dealNoGuess({ width, height, mines, topology, start: first, seed });
      const game = createGame({ width, height, mines, topology, layout, start: first });
      game.reveal(first.x, first.y);
      expect([
        seed,
        game.cellAt(first.x, first.y),
        isClearedByLogic(layout, first, topology),
      ]).toEqual([seed, 0, true]);
    }
  },
);

test('a large dense board is repaired too', () => {
  const layout = dealNoGuess({ width: 300, height: 300, mines: 24_300, start, seed: 0 });
  expect(layout.join('').replaceAll('.', '')).toHaveLength(24_300);
});

test('the same seed deals the same board, and another seed another', () => {
  for (const mines of [99, 170]) {
    const deal = (seed) => dealNoGuess({ ...presets.expert, mines, start, seed });
    expect(deal('a')).toEqual(deal('a'));
    expect(deal('a')).not.toEqual(deal('b'));
  }
});

test('every board that logic clears from an opening is equally likely', () => {
  const request = { width: 4, height: 4, mines: 3, start: { x: 0, y: 0 } };
  const layoutOf = (mines) =>
    [0, 4, 8, 12].map((row) =>
      [0, 1, 2, 3].map((x) => (mines.includes(row + x) ? '*' : '.')).join(''),
    );
  const solvable = allBoards({ rows: ['0...', '....', '....', '....'], mines: 3 })
    .map(layoutOf)
    .filter((layout) => isClearedByLogic(layout, request.start));
  const tally = new Map(solvable.map((layout) => [layout.join(), 0]));
  const expected = 60;
  for (let seed = 0; seed < expected * solvable.length; seed++) {
    const key = dealNoGuess({ ...request, seed }).join();
    tally.set(key, tally.get(key) + 1);
  }
  const chiSquared = [...tally.values()].reduce(
    (sum, n) => sum + (n - expected) ** 2 / expected,
    0,
  );
  const freedom = solvable.length - 1;
  expect([tally.size, [...tally.values()].includes(0)]).toEqual([solvable.length, false]);
  expect(chiSquared).toBeLessThan(freedom + 4 * Math.sqrt(2 * freedom));
});

test.each([
  [
    { width: 2, height: 2, mines: 1, start: { x: 0, y: 0 } },
    'no-guess-failed',
    /no 2×2 board with 1 mines/,
  ],
  [{ width: 9, height: 9, mines: 78, start }, 'no-guess-failed', /Try fewer mines/],
  [{ ...presets.beginner }, 'invalid-cell', /start must be a cell/],
  [{ ...presets.beginner, mines: 81, start }, 'invalid-mines', /0 to 80/],
])('impossible request %# is reported, and no board is dealt', (request, code, message) => {
  expect(thrownBy(() => dealNoGuess(request))).toMatchObject({
    code,
    message: expect.stringMatching(message),
  });
});
