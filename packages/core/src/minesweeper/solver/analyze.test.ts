import { existsSync, readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { thrownBy } from '../testing/boards.js';
import { analyze, positionOf } from './index.js';
import { allBoards } from './testing/bruteForce.js';
import { position, scatteredGame, smallPositions } from './testing/positions.js';

const sum = (values) => values.reduce((a, b) => a + b);
const worstError = (actual, expected) =>
  Math.max(...expected.map((value, i) => Math.abs(actual[i] - value)));

function truth(small) {
  const boards = allBoards(small);
  return [...small.rows.join('')].map(
    (_, cell) => boards.filter((board) => board.includes(cell)).length / boards.length,
  );
}

const corpus = `${process.env.MINADO_CORPUS}/positions.jsonl`;

test.skipIf(!existsSync(corpus))('expert positions match two other solvers to 1e-7', () => {
  const positions = readFileSync(corpus, 'utf8').trim().split('\n').map(JSON.parse);
  expect(positions).toHaveLength(75);
  for (const expert of positions) {
    const { probabilities, exact } = analyze(expert);
    expect(exact).toBe(true);
    expect(worstError(probabilities, expert.probabilities.flat())).toBeLessThan(1e-7);
  }
});

test.each(['square', 'torus', 'hex'])('small %s positions match brute force', (topology) => {
  const property = fc.property(smallPositions(topology), fc.nat(60), (small, steps) => {
    const expected = truth(small);
    const { probabilities, exact } = analyze(small);
    expect([exact, worstError(probabilities, expected) < 1e-12]).toEqual([true, true]);
    expect(probabilities.map((chance) => chance % 1 === 0)).toEqual(
      expected.map((chance) => chance % 1 === 0),
    );

    const hurried = analyze(small, { steps });
    expect(
      hurried.probabilities.filter(
        (chance, cell) => !(chance % 1 > 0) && chance !== expected[cell],
      ),
    ).toEqual([]);
    if (hurried.exact) expect(worstError(hurried.probabilities, expected)).toBeLessThan(1e-12);
  });
  fc.assert(property, { seed: 4, numRuns: 250 });
});

test('a position with a wrong digit is refused exactly when no board fits it', () => {
  const outcomes = new Set();
  const property = fc.property(
    smallPositions('square'),
    fc.nat(3),
    fc.nat(6),
    (small, digit, mines) => {
      const altered = { rows: small.rows.with(0, digit + small.rows[0].slice(1)), mines };
      const isPossible = allBoards(altered).length > 0;
      outcomes.add(isPossible);
      if (isPossible) expect(analyze(altered).exact).toBe(true);
      else expect(thrownBy(() => analyze(altered)).code).toBe('impossible-position');
    },
  );
  fc.assert(property, { seed: 4, numRuns: 300 });
  expect(outcomes.size).toBe(2);
});

test('a million cells overflow nothing', () => {
  const rows = Array(1000).fill('.'.repeat(1000)).with(0, '1'.padEnd(1000, '.'));
  const { probabilities, exact } = analyze({ rows, mines: 200_001 });
  expect([exact, probabilities[0]]).toEqual([true, 0]);
  expect(probabilities[1]).toBeCloseTo(1 / 3, 9);
  expect(probabilities[999_999]).toBeCloseTo(200_000 / 999_996, 9);
});

test('long chains with more arrangements than a double can hold are still exact', () => {
  // Each band has over 2^999 arrangements, and by symmetry every cell's chance is one half.
  const band = ['.'.repeat(999), '3'.repeat(999), '.'.repeat(999)];
  const { probabilities, exact } = analyze({
    rows: [...band, ...band],
    mines: 1998,
    topology: 'torus',
  });
  expect(exact).toBe(true);
  expect(worstError(probabilities.slice(0, 999), Array(999).fill(0.5))).toBeLessThan(1e-9);
});

test('hundreds of regions share the total of mines exactly', () => {
  const { probabilities, exact } = analyze(positionOf(scatteredGame(120, 3600, 37)));
  expect(exact).toBe(true);
  expect(sum(probabilities)).toBeCloseTo(3600, 5);
});

test('with no steps to count in, two overlapping numbers still prove what they can', () => {
  const { probabilities, exact } = analyze(position('11../....', 3), { steps: 0 });
  expect([exact, probabilities[2], probabilities[6]]).toEqual([false, 0, 0]);
});

test('a tangle past the budget is estimated, and is certain only where it is right', () => {
  const game = scatteredGame(60, 1200, 7);
  const { probabilities, exact } = analyze(positionOf(game), { steps: 2000 });
  const mines = [...game.layout().join('')].map((symbol) => Number(symbol === '*'));
  expect(exact).toBe(false);
  expect(
    probabilities.filter((chance, cell) => !(chance % 1 > 0) && chance !== mines[cell]),
  ).toEqual([]);
  expect(Math.abs(sum(probabilities) - 1200)).toBeLessThan(60);
});

test.each([
  [position('4./..', 3), 'impossible-position', /number at \(0, 0\) cannot be met/],
  [position('1./..', 2), 'impossible-position', /cannot be met with 2 in all/],
  [position('1../.', 1), 'invalid-position', /Row 1 must be a string of 3 characters/],
  [position('1x', 1), 'invalid-position', /\(1, 0\) must be a digit .* got "x"/],
  [position('1.', 1.5), 'invalid-mines', /got 1.5/],
  [undefined, 'invalid-position', /rows must be an array/],
])('bad position %# is a clear error', (bad, code, message) => {
  expect(thrownBy(() => analyze(bad))).toMatchObject({
    code,
    message: expect.stringMatching(message),
  });
});
