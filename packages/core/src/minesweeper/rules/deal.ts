import type { Random } from '../../common/random.js';
import type { Graph } from '../board/graph.js';

/** What the first reveal is promised: no mine, or a zero as well wherever the mines leave room. */
export type FirstClick = 'safe' | 'opening';

/** The indices that a deal must leave free of mines, in rising order. */
export function protectedCells(
  graph: Graph,
  mines: number,
  start: number,
  firstClick: FirstClick,
): number[] {
  const around = graph.neighbours(start);
  const hasRoom = mines < graph.size - graph.missing.length - around.length;
  const opening = firstClick === 'opening' && hasRoom ? around : [];
  return graph.missing.concat(start, opening).sort((a, b) => a - b);
}

/**
 * Picks mines uniformly among the unprotected cells, by Floyd's sampling: one draw a mine at any
 * density, and no list of candidates. The same seed must deal the same board in every release.
 */
export function dealMines(
  size: number,
  mines: number,
  protect: readonly number[],
  random: Random,
): Uint8Array {
  const mineMap = new Uint8Array(size);
  const candidates = size - protect.length;
  for (let last = candidates - mines; last < candidates; last++) {
    const drawn = nthUnprotected(random(last + 1), protect);
    mineMap[mineMap[drawn] ? nthUnprotected(last, protect) : drawn] = 1;
  }
  return mineMap;
}

/** By halving, since a shape can protect most of a large board. */
function nthUnprotected(rank: number, protect: readonly number[]): number {
  let skipped = 0;
  for (let most = protect.length; skipped < most; ) {
    const middle = (skipped + most) >> 1;
    if (protect[middle]! - middle <= rank) skipped = middle + 1;
    else most = middle;
  }
  return rank + skipped;
}
