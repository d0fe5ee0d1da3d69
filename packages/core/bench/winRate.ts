import { createRandom } from '../src/common/random.js';
import { type BoardSize, type Point, presets } from '../src/index.js';
import { cellOf, Graph } from '../src/minesweeper/board/graph.js';
import { dealMines, type FirstClick, protectedCells } from '../src/minesweeper/rules/deal.js';
import { bestGuess } from '../src/minesweeper/solver/bestMove.js';
import { DEFAULT_STEPS, weigh } from '../src/minesweeper/solver/odds.js';
import { Playout } from '../src/minesweeper/solver/playout.js';
import { round } from './measure.js';

const GAMES = Number(process.env.GAMES ?? 2000);
/** Tune on other seeds than these, or the figures will flatter. */
const SEEDS = process.env.SEEDS ?? 'report';
const Z_95 = 1.96;

interface Setup {
  size: BoardSize;
  firstClick: FirstClick;
  start: Point;
  published: number;
}

const CORNER = { x: 0, y: 0 };
const SETUPS: Record<string, Setup> = {
  beginner: { size: presets.beginner, firstClick: 'safe', start: CORNER, published: 91.7 },
  intermediate: { size: presets.intermediate, firstClick: 'safe', start: CORNER, published: 78.2 },
  expert: { size: presets.expert, firstClick: 'safe', start: CORNER, published: 41 },
  'expert-opening': {
    size: presets.expert,
    firstClick: 'opening',
    start: { x: 3, y: 3 },
    published: 54.3,
  },
};

/** Plays as `bestMove` does, but keeps its deductions between moves and opens safe cells in bulk. */
function playsToAWin(playout: Playout): boolean {
  while (!playout.playAllLogic(DEFAULT_STEPS)) {
    const guess = bestGuess(playout.known, weigh(playout.known)!);
    if (playout.mineMap[guess]) return false;
    playout.open(guess);
  }
  return true;
}

function measure(name: string): Record<string, string | number> {
  const setup = SETUPS[name];
  if (!setup)
    throw new Error(`There is no setup "${name}". Choose from ${Object.keys(SETUPS).join(', ')}.`);
  const { width, height, mines } = setup.size;
  const graph = new Graph(width, height, 'square');
  const start = cellOf(width, setup.start);
  const protect = protectedCells(graph, mines, start, setup.firstClick);
  const playout = new Playout(graph, mines);
  const began = performance.now();
  let wins = 0;

  process.stdout.write(`${name} `);
  for (let game = 1; game <= GAMES; game++) {
    playout.begin(dealMines(graph.size, mines, protect, createRandom(`${SEEDS} ${game}`)), start);
    if (playsToAWin(playout)) wins++;
    if (game % Math.ceil(GAMES / 10) === 0)
      process.stdout.write(`${Math.round((100 * game) / GAMES)}% `);
  }
  console.log();

  const rate = wins / GAMES;
  return {
    setup: name,
    'won %': Number((100 * rate).toFixed(2)),
    '95% interval ±': Number((100 * Z_95 * Math.sqrt((rate * (1 - rate)) / GAMES)).toFixed(2)),
    'best published %': setup.published,
    'games/s': round((1000 * GAMES) / (performance.now() - began)),
  };
}

console.log(`Win rate: ${GAMES} games each. Target for expert: 40.5%, at 50 games/s.`);
console.table((process.argv.length > 2 ? process.argv.slice(2) : Object.keys(SETUPS)).map(measure));
