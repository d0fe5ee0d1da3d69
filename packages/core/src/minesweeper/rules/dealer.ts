import { invalid } from '../../common/errors.js';
import { createRandom, type Seed } from '../../common/random.js';
import { readAnswer } from '../../runner/dealing.js';
import { cellOf, type Graph, type Linking, type Point, type Topology } from '../board/graph.js';
import { checkLayoutFits, type Layout, parseLayout } from '../board/layout.js';
import type { ShapedSize } from '../board/limits.js';
import { dealMines, type FirstClick, protectedCells } from './deal.js';

/** The board that a game asks its `deal` function for. */
export interface DealRequest extends ShapedSize, Linking {
  readonly topology: Topology;
  /** The cell being revealed, which must not hold a mine. */
  readonly start: Point;
  readonly firstClick: FirstClick;
  /** Differs on each restart, and repeats for games created with the same seed. */
  readonly seed: Seed;
  /** Aborts when the game is restarted before the answer arrives. */
  readonly signal: AbortSignal;
}

/** A `deal` function's answer. */
export interface DealResult {
  readonly layout: Layout;
  /** Any JSON value. It stays with the board, and `game.meta()` returns it. */
  readonly meta?: unknown;
}

/** Supplies the board at the first reveal, at once or later. */
export type Deal = (request: DealRequest) => DealResult | PromiseLike<DealResult>;

export interface DealtBoard {
  readonly mineMap: Uint8Array;
  readonly meta?: unknown;
}

/** The options that decide how a board is dealt. */
export interface DealSettings extends Omit<DealRequest, 'start' | 'seed' | 'signal'> {
  readonly graph: Graph;
  readonly deal: Deal | null;
}

/** A board around the first reveal, from the host's `deal` or else from the seed. */
export function dealBoard(
  settings: DealSettings,
  start: Point,
  seed: Seed,
  signal: AbortSignal,
): DealtBoard | Promise<DealtBoard> {
  const { width, height, mines, topology, neighbourhood, firstClick, shape, graph, deal } =
    settings;
  if (!deal) {
    const protect = protectedCells(graph, mines, cellOf(width, start), firstClick);
    return { mineMap: dealMines(graph.size, mines, protect, createRandom(seed)) };
  }
  const board = {
    width,
    height,
    mines,
    topology,
    ...(shape && { shape }),
    ...(neighbourhood && { neighbourhood }),
  };
  const answer = deal({ ...board, start: { ...start }, firstClick, seed, signal });
  return readAnswer(answer, 'layout', ({ layout }) => {
    const parsed = parseLayout(layout, topology, shape);
    if (parsed.shape && !shape)
      throw invalid('invalid-layout', "deal's layout", 'a whole rectangle, as asked', layout);
    checkLayoutFits(parsed, board, start);
    return { mineMap: parsed.mineMap };
  });
}
