import { expect, test } from 'vitest';
import { presets } from '../board/presets.js';
import { createGame } from '../game.js';
import { dealNoGuess, dealPuzzle, hint, positionOf } from './index.js';
import { followHints } from './testing/followHints.js';

// A hint is always the simplest step there is, so the hardest hint on a board tells its grade.
const GRADES = ['easy', 'medium', 'hard'];
const rankOf = ({ reason }) => ({ satisfied: 0, 'needs-all': 0, overlap: 1 })[reason.type] ?? 2;

test.each(
  GRADES.flatMap((grade) => ['square', 'torus', 'hex'].map((topology) => [grade, topology])),
)('%s %s boards need just that reasoning, at any density', (difficulty, topology) => {
  const boards = [presets.beginner, presets.intermediate, { width: 12, height: 12, mines: 42 }];
  for (let seed = 0; seed < 6; seed++) {
    const hints = followHints({
      ...boards[seed % 3],
      topology,
      start: { x: 4, y: 4 },
      difficulty,
      seed,
    });
    expect(GRADES[Math.max(...hints.map(rankOf))]).toBe(difficulty);
  }
});

test.each([
  [{ width: 9, height: 9, mines: 1, difficulty: 'hard' }, 'Found no hard 9×9 board'],
  [{ width: 9, height: 9, mines: 10, difficulty: 'fiendish' }, 'difficulty must be'],
  [{ width: 5, height: 2, mines: 1, shape: ['.._..', '.._..'] }, 'separate pieces'],
])('%j fails with its reason', (request, message) => {
  expect(() => dealNoGuess({ ...request, start: { x: 0, y: 0 }, seed: 1 })).toThrow(message);
});

test.each(GRADES)(
  'each %s puzzle is new, repeats for its seed, and begins with that reasoning',
  (difficulty) => {
    const puzzles = Array.from({ length: 40 }, (_, seed) => dealPuzzle({ difficulty, seed }));
    expect(new Set(puzzles.map(({ layout }) => String(layout))).size).toBe(40);
    expect(dealPuzzle({ difficulty, seed: 7 })).toEqual(puzzles[7]);
    for (const puzzle of puzzles) {
      const game = createGame(puzzle);
      const ranks = [];
      while (game.getState().status !== 'won') {
        const step = hint(positionOf(game));
        expect(step.reason.proof).toBeDefined();
        ranks.push(rankOf(step));
        game[step.action === 'flag' ? 'mark' : 'reveal'](step.x, step.y);
      }
      expect([GRADES[ranks[0]], GRADES[Math.max(...ranks)]]).toEqual([difficulty, difficulty]);
    }
  },
);
