import { invalid, MinadoError } from '../../common/errors.js';
import { createRandom, resolveSeed, type Seed } from '../../common/random.js';
import { cellOf, Graph, type Linking, type Point } from '../board/graph.js';
import { checkMeasures, formatLayout } from '../board/layout.js';
import { type BoardSize, checkSize, checkStart, checkTopology } from '../board/limits.js';
import { checkNeighbourhood } from '../board/neighbourhood.js';
import { checkRows, type Shape, shapeOf } from '../board/rows.js';
import { dealMines, protectedCells } from '../rules/deal.js';
import {
  checkDifficulty,
  type Difficulty,
  hasGrade,
  playAt,
  STEPS_PER_DEDUCTION,
} from './grades.js';
import { Playout } from './playout.js';
import { repair } from './repair.js';

/** The board to deal. A game's `DealRequest` is one. */
export interface NoGuessRequest extends BoardSize, Linking {
  /** An outline of that width and height, in one piece, with `_` for no cell. */
  readonly shape?: Shape | undefined;
  /** The reasoning that the board must need. Default: any. */
  readonly difficulty?: Difficulty | undefined;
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
/** Large easy boards are so rare that it pays to turn to repairs early. */
const UNIFORM_CELLS_WHEN_EASY = 60_000;
const REPAIR_STEPS = 10_000_000;
const REPAIR_STEPS_PER_CELL = 400;
const STEPS_PER_WEIGHED_CELL = 10;

/**
 * Deals a board that logic alone clears from `start`, the same for the same seed. Throws if it finds
 * none; it never returns an ordinary board.
 */
export function dealNoGuess(request: NoGuessRequest): string[] {
  if (typeof request !== 'object' || request === null) {
    throw invalid('invalid-option', 'The request', '{ width, height, mines, start }', request);
  }
  const topology = checkTopology(request.topology);
  const outline =
    request.shape === undefined ? null : checkRows('shape', request.shape, '._', topology);
  if (outline) checkMeasures('shape', outline, request);
  const size = checkSize(
    { ...request, ...outline, shape: request.shape && shapeOf(request.shape) },
    topology,
  );
  const { width, height, mines, shape } = size;
  const difficulty = request.difficulty === undefined ? null : checkDifficulty(request.difficulty);
  const start = cellOf(width, checkStart(size, request.start));
  const random = createRandom(resolveSeed(request.seed));
  const neighbourhood = checkNeighbourhood(request.neighbourhood, topology, size);
  const graph = new Graph(width, height, topology, shape, neighbourhood);
  if (shape || neighbourhood) checkOnePiece(graph, start);
  const protect = protectedCells(graph, mines, start, 'opening');
  const playout = new Playout(graph, mines);
  const deal = (): Uint8Array => dealMines(graph.size, mines, protect, random);
  const passes = (mineMap: Uint8Array): boolean => {
    playout.begin(mineMap, start);
    return difficulty ? hasGrade(difficulty, playout) : playout.playAllLogic(STEPS_PER_DEDUCTION);
  };

  const cost = Math.max(graph.size, LEAST_CELLS_PER_DEAL);
  for (let cells = uniformAllowance(graph, mines, difficulty); cells > 0; cells -= cost) {
    if (passes(deal())) return formatLayout(playout.mineMap, size);
  }

  const budget = { steps: REPAIR_STEPS + REPAIR_STEPS_PER_CELL * graph.size };
  function play(): boolean {
    if (difficulty === 'hard') budget.steps -= STEPS_PER_WEIGHED_CELL * graph.size;
    if (difficulty) return playAt(difficulty, playout);
    playout.playSimpleRules();
    return playout.isCleared;
  }
  while (budget.steps > 0) {
    const isRepaired = repair({ playout, start, protect, random, budget, play }, deal());
    if (isRepaired && (!difficulty || passes(playout.mineMap)))
      return formatLayout(playout.mineMap, size);
  }
  const advice = difficulty
    ? 'another difficulty, or another number of mines'
    : 'fewer mines, or a smaller board';
  throw new MinadoError(
    'no-guess-failed',
    `Found no ${difficulty ? `${difficulty} ` : ''}${width}×${height} board with ${mines} mines that logic alone clears from (${request.start.x}, ${request.start.y}). Try ${advice}.`,
  );
}

function uniformAllowance(graph: Graph, mines: number, difficulty: Difficulty | null): number {
  const cells = graph.size - graph.missing.length;
  if (mines / cells > MAX_UNIFORM_DENSITY)
    return cells <= SMALL_BOARD ? UNIFORM_CELLS_WHEN_DENSE : 0;
  return difficulty === 'easy' ? UNIFORM_CELLS_WHEN_EASY : UNIFORM_CELLS;
}

function checkOnePiece(graph: Graph, start: number): void {
  const reached = new Set([start]);
  for (const cell of reached) for (const edge of graph.edges(cell)) reached.add(cell + edge);
  const cutOff = graph.size - graph.missing.length - reached.size;
  if (cutOff === 0) return;
  throw new MinadoError(
    'no-guess-failed',
    `The ${graph.neighbourhood ? 'neighbourhood leaves the board' : 'shape is'} in separate pieces, and no number leads to ${cutOff} of its cells, so a player would have to guess there.`,
  );
}
