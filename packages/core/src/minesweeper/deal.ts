import type { Random } from '../common/random.js';
import type { Graph } from './graph.js';

/** What the first reveal is promised: no mine, or a zero as well wherever the mines leave room. */
export type FirstClick = 'safe' | 'opening';

/** The cells that a deal must leave free of mines, in rising order. */
export function protectedCells(
  graph: Graph,
  mines: number,
  start: number,
  firstClick: FirstClick,
): number[] {
  if (firstClick === 'safe') return [start];
  const opening = [start, ...graph.neighbours(start)].sort((a, b) => a - b);
  return mines <= graph.size - opening.length ? opening : [start];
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

function nthUnprotected(rank: number, protect: readonly number[]): number {
  let cell = rank;
  for (let i = 0; i < protect.length && protect[i]! <= cell; i++) cell++;
  return cell;
}
