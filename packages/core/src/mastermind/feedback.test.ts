import fc from 'fast-check';
import { expect, test } from 'vitest';
import { feedback } from './index.js';
import { failure, naive, RULES } from './testing/naive.js';
import { allCodes } from './testing/playEveryCode.js';

test('the examples of the manual', () => {
  expect(feedback('1234', '1111')).toBe('1???');
  expect(feedback('1234', '1111', 'counted')).toBe('1XXX');
  expect(feedback('1234', '1111', 'pegs')).toEqual({ exact: 1, misplaced: 0 });
  expect(feedback('2131', '1114', 'counted')).toBe('?1XX');
});

test.each(RULES)(
  '%s agrees with a naive model on every pair of 4 digits',
  { timeout: 300_000 },
  (rule) => {
    const codes = allCodes(4, 7);
    const flat = (answer) => (rule === 'pegs' ? answer.exact * 10 + answer.misplaced : answer);
    const disagreeing = codes.filter((code) =>
      codes.some((guess) => flat(feedback(code, guess, rule)) !== flat(naive[rule](code, guess))),
    );
    expect([codes.length, disagreeing]).toEqual([2401, []]);
  },
);

test.each(RULES)('%s agrees with it at every other size', (rule) => {
  const pairs = fc.array(fc.tuple(fc.integer({ min: 1, max: 9 }), fc.integer({ min: 1, max: 9 })), {
    minLength: 2,
    maxLength: 8,
  });
  fc.assert(
    fc.property(pairs, (places) => {
      const [code, guess] = [0, 1].map((side) => places.map((place) => place[side]).join(''));
      expect(feedback(code, guess, rule)).toEqual(naive[rule](code, guess));
    }),
    { seed: 1, numRuns: 5000 },
  );
});

test.each([
  [['1234', '123'], 'invalid-guess: A guess must be 4 digits long, but got "123".'],
  [['1234', '12a4'], 'invalid-guess: A guess must be a string of the digits 1 to 9'],
  [['1204', '1234'], 'invalid-option: code must be a string of the digits 1 to 9'],
  [[1234, '1234'], 'invalid-option: code must be a string of 2 to 8 digits, but got 1234.'],
  [['1234', '1234', 'wordle'], 'invalid-option: rule must be one of "positional"'],
])('%j is refused', (args, message) => {
  expect(failure(() => feedback(...args))).toContain(message);
});
