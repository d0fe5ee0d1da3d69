import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { presets } from '../board/presets.js';
import { createGame } from '../game.js';
import { dailyBoard } from './index.js';
import { isClearedByLogic } from './testing/bruteForce.js';

const day = (index) => new Date(Date.UTC(2027, 0, 1 + index)).toISOString().slice(0, 10);

test('the boards of a thousand days never change', () => {
  const hash = createHash('sha256');
  for (let index = 0; index < 1000; index++) hash.update(dailyBoard(day(index)).layout.join(''));
  expect(hash.digest('hex').slice(0, 16)).toBe('252b3b8b6d66fa34');
});

test("it is the first of the date's seeded deals that logic alone clears", () => {
  for (let index = 0; index < 10; index++) {
    const game = createGame({ ...presets.intermediate, seed: day(index), firstClick: 'opening' });
    const start = { x: 7, y: 7 };
    do {
      if (game.layout()) game.restart();
      game.reveal(start.x, start.y);
    } while (!isClearedByLogic(game.layout(), start));
    expect(dailyBoard(day(index))).toEqual({ layout: game.layout(), start });
  }
});

test.each(['2027-02-30', '2027-1-1', '', new Date(0)])('%j is not a day', (date) => {
  expect(() => dailyBoard(date)).toThrow('a day such as');
});
