import fc from 'fast-check';
import { expect, test } from 'vitest';
import { analyze, hint } from '../index.js';
import { followHints } from '../testing/followHints.js';
import { position, smallPositions } from '../testing/positions.js';
import { checkProof } from '../testing/proofChecker.js';

const TOPOLOGIES = ['square', 'torus', 'hex'];
const outline = ({ reason }) =>
  reason.proof.map(
    ({ rule, cells, atLeast, atMost }) => `${rule} ${atLeast}-${atMost} of ${cells.length}`,
  );

test.each([
  ['..../1111', 2, [2, 0], '1-1', ['at-least 1-2 of 2', 'rest 0-0 of 1']],
  ['...../12221', 3, [2, 0], '1-2', ['at-most 0-1 of 2', 'rest 1-1 of 1']],
  ['...../11211', 2, [1, 0], '1-2-1', ['at-most 0-1 of 2', 'rest 1-1 of 1']],
  ['......../11122111', 4, [3, 0], '1-2-2-1', ['at-most 0-1 of 2', 'rest 1-1 of 1']],
  ['......./1.....2/.......', 3, [3, 1], undefined, ['count 0-0 of 9']],
  [
    '221112../FF12F4../3313F.../F102F3../22012.../F1001...',
    12,
    [6, 3],
    undefined,
    [
      'suppose 1-1 of 1',
      'number 0-0 of 4',
      'number 2-2 of 2',
      'number 0--1 of 0',
      'therefore 0-0 of 1',
    ],
  ],
])('in %s with %i mines, %j has its known proof', (rows, mines, [x, y], pattern, steps) => {
  const step = hint(position(rows, mines), { about: { x, y } });
  expect([step.reason.pattern, outline(step)]).toEqual([pattern, steps]);
});

test('a cell that nothing proves gets its chance, and an open one an error', () => {
  const known = position('1./..', 1);
  expect(hint(known, { about: { x: 1, y: 1 } })).toMatchObject({
    x: 1,
    y: 1,
    action: 'guess',
    probability: expect.closeTo(1 / 3),
  });
  expect(() => hint(known, { about: { x: 0, y: 0 } })).toThrow('about must be a covered cell');
});

test('the checker refuses a proof that is tampered with', () => {
  const known = position('...../12221', 3);
  const step = hint(known, { about: { x: 2, y: 0 } });
  const [bound, rest] = step.reason.proof;
  const check = (proof, change) => () =>
    checkProof(known, [], { ...step, ...change, reason: { proof } });
  expect(check([bound, rest])).not.toThrow();
  expect(check([{ ...bound, atMost: 0 }, rest])).toThrow('does not follow');
  expect(check([{ ...bound, atMost: 2 }, rest])).toThrow('does not follow');
  expect(check([bound])).toThrow('does not reach');
  expect(check([bound, rest], { action: 'reveal' })).toThrow('does not reach');
});

test.each(TOPOLOGIES)(
  'on hard %s boards, every hint has a proof that the checker accepts',
  (topology) => {
    const shape = [
      '__.....__',
      '_......._',
      '.........',
      '....._...',
      '.........',
      '.........',
      '_......._',
      '__.....__',
    ];
    const boards = [
      { width: 9, height: 9, mines: 20 },
      { width: 9, height: 8, mines: 13, shape },
    ];
    const hints = Array.from({ length: 30 }, (_, seed) =>
      followHints({
        ...boards[seed % 2],
        topology,
        start: { x: 3, y: 4 },
        difficulty: 'hard',
        seed,
      }),
    ).flat();
    expect(hints.length).toBeGreaterThan(1000);
    expect(hints.filter(({ reason }) => !reason.proof)).toEqual([]);
  },
);

test.each(TOPOLOGIES)(
  'on scattered %s positions, the proof about any certain cell holds',
  (topology) => {
    const rules = new Set();
    const property = fc.property(smallPositions(topology), (small) => {
      const width = small.rows[0].length;
      analyze(small).probabilities.forEach((chance, cell) => {
        const about = { x: cell % width, y: Math.floor(cell / width) };
        if (chance % 1 !== 0 || small.rows[about.y][about.x] !== '.') return;
        const step = hint(small, { about });
        if (step.reason.proof) checkProof(small, [], step);
        for (const { rule } of step.reason.proof ?? []) rules.add(rule);
      });
    });
    fc.assert(property, { seed: 2, numRuns: 150 });
    expect(rules.size).toBe(7);
  },
);
