import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { cpus } from 'node:os';
import { createGame, presets } from '../src/index.js';
import {
  analyze,
  type Difficulty,
  dealNoGuess,
  hint,
  type Position,
  positionOf,
} from '../src/minesweeper/solver/index.js';
import { median, millisecondsOf, round } from './measure.js';

const BOARDS = 501;
const WARM_UP_BOARDS = 50;
const ANALYSIS_RUNS = 21;

/** The median milliseconds that Simon Tatham's Mines takes to deal a board, or NaN without it. */
function yardstick(parameters: string): number {
  const env = { ...process.env, PATH: `${process.env.PATH}:/usr/games` };
  const { stdout } = spawnSync(
    'sgt-mines',
    ['--generate', '201', '--time-generation', parameters],
    { env, encoding: 'utf8' },
  );
  return median(
    [...(stdout ?? '').matchAll(/: (\d+\.\d+)$/gm)].map(([, seconds]) => Number(seconds) * 1000),
  );
}

function noGuessMs(mines: number, difficulty?: Difficulty): number {
  const request = { ...presets.expert, mines, difficulty, start: { x: 15, y: 8 } };
  const times = Array.from({ length: WARM_UP_BOARDS + BOARDS }, (_, seed) =>
    millisecondsOf(() => dealNoGuess({ ...request, seed })),
  );
  return median(times.slice(WARM_UP_BOARDS));
}

function analysisMs(): number {
  const file = `${process.env.MINADO_CORPUS}/positions.jsonl`;
  if (!existsSync(file)) return Number.NaN;
  const positions = readFileSync(file, 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line) as Position);
  const runs = Array.from({ length: ANALYSIS_RUNS }, () =>
    positions.map((position) => millisecondsOf(() => analyze(position))),
  );
  return median(positions.map((_, i) => median(runs.map((run) => run[i]!))));
}

/** A million cells, 30% of them mines, with every safe cell of a lattice open. */
function hugePosition(): Position {
  const game = createGame({ width: 1000, height: 1000, mines: 300_000, seed: 1 });
  game.reveal(0, 0);
  game.layout()?.forEach((row, y) => {
    for (let x = 0; y % 2 === 0 && x < row.length; x += 2) if (row[x] === '.') game.reveal(x, y);
  });
  return positionOf(game);
}

const T = yardstick('30x16n99#1');
console.log(`Solver: medians, Node ${process.version}, ${cpus()[0]?.model}`);
if (Number.isNaN(T))
  console.log("There is no yardstick: install Debian's sgt-puzzles for the ratios.");
if (!process.env.MINADO_CORPUS) console.log('analyze is skipped: MINADO_CORPUS is not set.');

const rows: [work: string, ms: number, target?: number][] = [
  ['sgt-mines, expert (T)', T],
  ['sgt-mines, 170 mines', yardstick('30x16n170#1')],
  ['dealNoGuess, expert', noGuessMs(99), 0.25],
  ['dealNoGuess, 170 mines', noGuessMs(170), 1.5],
  ['analyze, corpus', analysisMs(), 0.035],
];
console.table(
  rows.map(([work, ms, target = '']) => ({ work, ms: round(ms), 'in T': round(ms / T), target })),
);

const huge = hugePosition();
const threeRuns = (work: () => unknown): number =>
  median([0, 1, 2].map(() => millisecondsOf(work)));
console.table([
  ...(['easy', 'medium', 'hard'] as const).map((difficulty) => ({
    work: `dealNoGuess, ${difficulty} expert`,
    ms: round(noGuessMs(99, difficulty)),
    'target ms': 50,
  })),
  { work: 'analyze, 1000×1000 lattice', ms: round(threeRuns(() => analyze(huge))) },
  { work: 'hint, 1000×1000 lattice', ms: round(threeRuns(() => hint(huge))) },
]);
