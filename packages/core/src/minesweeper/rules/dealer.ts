import { invalid } from '../../common/errors.js';
import type { Seed } from '../../common/random.js';
import { copyMeta } from '../../runner/dealing.js';
import type { Point, Topology } from '../board/graph.js';
import { checkLayoutFits, type Layout, parseLayout } from '../board/layout.js';
import type { ShapedSize } from '../board/limits.js';
import type { FirstClick } from './deal.js';

/** The board that a game asks its `deal` function for. */
export interface DealRequest extends ShapedSize {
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

export function readAnswer(result: DealResult, request: Omit<DealRequest, 'signal'>): DealtBoard {
  if (result?.layout === undefined) {
    throw invalid('deal-failed', "deal's answer", 'an object with a layout', result);
  }
  const layout = parseLayout(result.layout, request.topology, request.shape);
  if (layout.shape && !request.shape)
    throw invalid('invalid-layout', "deal's layout", 'a whole rectangle, as asked', result.layout);
  checkLayoutFits(layout, request, request.start);
  return { mineMap: layout.mineMap, meta: copyMeta(result.meta) };
}
