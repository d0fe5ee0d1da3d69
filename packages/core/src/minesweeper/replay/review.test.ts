import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createGame } from '../game.js';
import { analyze, positionOf } from '../solver/index.js';
import { gameOn } from '../testing/boards.js';
import { playReplay, replayOf, reviewReplay } from './index.js';
import { playedGames } from './testing/games.js';

function review(rows, start, play) {
  const game = gameOn(rows, { start });
  game.reveal(start.x, start.y);
  play(game);
  return reviewReplay(replayOf(game));
}

test('a 50/50 is forced, and its loss could not be avoided', () => {
  expect(review('*../...', { x: 2, y: 0 }, (game) => game.reveal(0, 0))).toEqual([
    { index: 0, verdict: 'first', probability: 0, safer: null, fatal: false },
    { index: 1, verdict: 'forced', probability: expect.closeTo(0.5), safer: null, fatal: true },
  ]);
});

test('a chord on a wrong flag is a needless loss, and names the nearest safe cell', () => {
  const [, chord] = review('..*../.....', { x: 0, y: 0 }, (game) => {
    game.mark(2, 1);
    game.chord(1, 0);
  });
  expect(chord).toEqual({
    index: 2,
    verdict: 'needless',
    probability: expect.closeTo(0.5),
    safer: { x: 3, y: 0, probability: 0 },
    fatal: true,
  });
});

test('a forced guess names a safer one, and a move that opens nothing is not judged', () => {
  const reviews = review('..*....*', { x: 3, y: 0 }, (game) => {
    game.reveal(3, 0);
    game.reveal(4, 0);
  });
  expect(reviews[1]).toMatchObject({
    index: 2,
    verdict: 'forced',
    safer: { x: 5, y: 0, probability: expect.closeTo(0.2) },
  });
});

test('each verdict agrees with a fresh analysis of its position, undo included', () => {
  const verdicts = new Set();
  const property = fc.property(playedGames(), (game) => {
    fc.pre(game.layout() !== null);
    const replay = replayOf(game);
    for (const { index, verdict, probability } of reviewReplay(replay)) {
      verdicts.add(verdict);
      const { type, x, y } = replay.moves[index];
      if (verdict === 'first' || type === 'chord') continue;
      const position = positionOf(playReplay({ ...replay, moves: replay.moves.slice(0, index) }));
      const { probabilities } = analyze(position);
      const chance = probabilities[y * position.rows[0].length + x];
      const hasSafeCell = [...position.rows.join('')].some(
        (cell, i) => cell === '.' && probabilities[i] === 0,
      );
      expect([verdict, probability]).toEqual([
        chance === 0 ? 'certain' : hasSafeCell ? 'needless' : 'forced',
        chance,
      ]);
    }
  });
  fc.assert(property, { seed: 7, numRuns: 300 });
  expect(verdicts).toEqual(new Set(['first', 'certain', 'forced', 'needless']));
});

test('past its budget, a review says that it does not know', () => {
  const game = createGame({ width: 1000, height: 1000, mines: 600_000, seed: 1 });
  game.reveal(0, 0);
  const safe = [...game.layout()[500].matchAll(/\./g)].filter((_, i) => i % 9 === 0).slice(0, 22);
  for (const { index } of safe) game.reveal(index, 500);
  expect(reviewReplay(replayOf(game)).at(-1)).toMatchObject({
    verdict: 'unknown',
    probability: null,
  });
}, 120_000);
