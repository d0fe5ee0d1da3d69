import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createMastermind, feedback, suggest } from '../index.js';
import { failure, naive, RULES } from '../testing/naive.js';
import { allCodes, playEveryCode } from '../testing/playEveryCode.js';

const SLOW = { timeout: 120_000 };

test.each(RULES)('under %s, the count and `fits` agree with trying every code', SLOW, (rule) => {
  const sizes = fc.record({
    digits: fc.integer({ min: 2, max: 4 }),
    colors: fc.integer({ min: 2, max: 6 }),
  });
  fc.assert(
    fc.property(sizes, fc.array(fc.nat(), { minLength: 2, maxLength: 5 }), (size, picks) => {
      const codes = allCodes(size.digits, size.colors);
      const [secret, ...guesses] = picks.map((pick) => codes[pick % codes.length]);
      const answers = (code) => JSON.stringify(guesses.map((guess) => naive[rule](code, guess)));
      const fitting = codes.filter((code) => answers(code) === answers(secret));
      const turns = guesses.map((guess) => ({ guess, feedback: naive[rule](secret, guess) }));
      const { count, guess, fits } = suggest({ ...size, rule, turns });
      expect([count, fits, codes.includes(guess)]).toEqual([
        fitting.length,
        fitting.includes(guess),
        true,
      ]);
    }),
    { seed: 1, numRuns: 150 },
  );
});

test.each([
  ['positional', 7, 3.565],
  ['pegs', 6, 4.477],
])(
  '%s, with 4 digits and %i colours: at most 5 guesses, and %d on average',
  SLOW,
  (rule, colors, average) => {
    const { codes, guesses, worst } = playEveryCode({ rule, digits: 4, colors });
    expect([codes, worst]).toEqual([colors ** 4, 5]);
    expect(guesses / codes).toBeLessThanOrEqual(average);
  },
);

test.each(RULES)('under %s, it wins a large game, and repeats itself', SLOW, (rule) => {
  const game = createMastermind({ code: '9182739', colors: 9, attempts: 12, rule });
  const counts = [];
  while (game.getState().code === null) {
    const suggestion = suggest(game.getState());
    if (counts.push(suggestion.count) === 3) expect(suggest(game.getState())).toEqual(suggestion);
    game.guess(suggestion.guess);
  }
  expect([game.getState().status, counts[0]]).toEqual(['won', 9 ** 7]);
});

test('a count far beyond the sample is exact', SLOW, () => {
  const count = (rule, answer) =>
    suggest({ digits: 8, colors: 9, rule, turns: [{ guess: '99999999', feedback: answer }] }).count;
  expect(count('counted', 'XXXXXXX9')).toBe(8 ** 7);
  expect(count('pegs', { exact: 3, misplaced: 0 })).toBe(56 * 8 ** 5);
});

test('it probes with a guess that cannot win, but never on the last attempt', () => {
  const position = {
    digits: 4,
    colors: 7,
    rule: 'counted',
    turns: [{ guess: '1111', feedback: '111X' }],
  };
  expect(suggest(position)).toMatchObject({ count: 6, fits: false });
  const last = suggest({ ...position, attemptsLeft: 1 });
  expect([last.fits, feedback(last.guess, '1111', 'counted')]).toEqual([true, '111X']);
});

test('told that attempts are short, it wins more codes within them', SLOW, () => {
  const start = { rule: 'pegs', digits: 4, colors: 4, attemptsLeft: 3 };
  const unaware = playEveryCode(start, (position) =>
    suggest({ ...position, attemptsLeft: undefined }),
  );
  expect(playEveryCode(start).codes).toBeGreaterThan(unaware.codes);
});

const turn = (guess, feedback) => ({ turns: [{ guess, feedback }] });

test.each([
  [{ turns: undefined }, 'invalid-position: turns must be a list'],
  [{ digits: 12 }, 'invalid-size: digits must be a whole number from 2 to 8'],
  [{ attemptsLeft: -1 }, 'invalid-position: attemptsLeft must be'],
  [{ turns: [null] }, 'invalid-position: turns[0].guess must be'],
  [turn('1234', '2XXX'), 'invalid-position: turns[0].feedback must be the guessed digit'],
  [turn('1234', { exact: 1, misplaced: 0 }), 'invalid-position: turns[0].feedback must be'],
  [
    { rule: 'pegs', ...turn('1234', { exact: 3, misplaced: 2 }) },
    'misplaced must be a whole number from 0 to 1',
  ],
  [{ rule: 'pegs', ...turn('1234', { exact: 3, misplaced: 1 }) }, 'impossible-position'],
  [turn('1111', '1XXX'), 'impossible-position'],
])('%j is refused', (change, message) => {
  expect(failure(() => suggest({ digits: 4, colors: 7, turns: [], ...change }))).toContain(message);
});
