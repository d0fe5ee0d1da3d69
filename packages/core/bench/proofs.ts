// Wins hard boards by their hints, has the independent checker judge every proof, and counts the
// hints that have none.
import { presets } from '../src/index.js';
import type { Hint } from '../src/minesweeper/solver/index.js';
import { followHints } from '../src/minesweeper/solver/testing/followHints.js';
import { median } from './measure.js';

const BOARDS = [
  { size: presets.expert, count: 20 },
  { size: { width: 9, height: 9, mines: 20 }, count: 300 },
];

const rows = (['square', 'torus', 'hex'] as const).map((topology) => {
  const hints: Hint[] = BOARDS.flatMap(({ size, count }) =>
    Array.from({ length: count }, (_, seed) =>
      followHints({
        ...size,
        topology,
        start: { x: 4, y: 4 },
        difficulty: 'hard',
        seed: `proofs ${seed}`,
      }),
    ).flat(),
  );
  const hard = hints.filter(
    ({ reason }) => reason.type === 'cases' || reason.type === 'mine-count',
  );
  const lengths = hard.flatMap(({ reason }) => reason.proof?.length ?? []);
  return {
    topology,
    hints: hints.length,
    'beyond pairs': hard.length,
    'with no proof': hard.length - lengths.length,
    'median steps': median(lengths),
    'most steps': Math.max(...lengths),
  };
});
console.table(rows);
