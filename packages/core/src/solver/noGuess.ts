import { invalid, MinadoError } from '../common/errors.js';
import { createRandom, resolveSeed, type Seed } from '../common/random.js';
import { dealMines, protectedCells } from '../minesweeper/deal.js';
import { cellOf, Graph, type Point, type Topology } from '../minesweeper/graph.js';
import { formatLayout } from '../minesweeper/layout.js';
import { type BoardSize, checkSize, checkStart, checkTopology } from '../minesweeper/limits.js';
import { Playout } from './playout.js';
import { repair } from './repair.js';

/** The board to deal. A game's `DealRequest` is one. */
export interface NoGuessRequest extends BoardSize {
  readonly topology?: Topology | undefined;
  /** The first cell to be revealed. It opens a zero, wherever the mines leave room. */
  readonly start: Point;
  /** Default: random. */
  readonly seed?: Seed | undefined;
}

/** Above this share of mines, too few deals pass to wait for one. */
const MAX_UNIFORM_DENSITY = 0.235;
/** How many cells may be dealt and rejected: 1,250 expert boards, of which about one in six passes. */
const UNIFORM_CELLS = 600_000;
/** A small board is cheap to reject, so it gets a fair try at any density. */
const UNIFORM_CELLS_WHEN_DENSE = 4000;
const SMALL_BOARD = 100;
/** A deal has a fixed cost too, which on a tiny board is most of it. */
const LEAST_CELLS_PER_DEAL = 60;
const STEPS_PER_DEDUCTION = 200_000;
const REPAIR_STEPS = 10_000_000;
const REPAIR_STEPS_PER_CELL = 400;

/**
 * Deals a board that logic alone clears from `start`, the same for the same seed. Throws if it finds
 * none; it never returns an ordinary board.
 */
export function dealNoGuess(request: NoGuessRequest): string[] {
  if (typeof request !== 'object' || request === null) {
    throw invalid('invalid-option', 'The request', '{ width, height, mines, start }', request);
  }
  const topology = checkTopology(request.topology);
  const { width, height, mines } = checkSize(request, topology);
  const start = cellOf(width, checkStart(request, request.start));
  const random = createRandom(resolveSeed(request.seed));
  const graph = new Graph(width, height, topology);
  const protect = protectedCells(graph, mines, start, 'opening');
  const playout = new Playout(graph, mines);
  const deal = (): Uint8Array => dealMines(graph.size, mines, protect, random);

  const isDense = mines / graph.size > MAX_UNIFORM_DENSITY;
  const denseAllowance = graph.size <= SMALL_BOARD ? UNIFORM_CELLS_WHEN_DENSE : 0;
  for (
    let cells = isDense ? denseAllowance : UNIFORM_CELLS;
    cells > 0;
    cells -= Math.max(graph.size, LEAST_CELLS_PER_DEAL)
  ) {
    playout.begin(deal(), start);
    if (playout.playAllLogic(STEPS_PER_DEDUCTION)) return formatLayout(playout.mineMap, width);
  }

  const job = {
    playout,
    start,
    protect,
    random,
    budget: { steps: REPAIR_STEPS + REPAIR_STEPS_PER_CELL * graph.size },
  };
  while (job.budget.steps > 0) {
    if (repair(job, deal())) return formatLayout(playout.mineMap, width);
  }
  throw new MinadoError(
    'no-guess-failed',
    `Found no ${width}×${height} board with ${mines} mines that logic alone clears from (${request.start.x}, ${request.start.y}). Try fewer mines, or a smaller board.`,
  );
}
