import { type Point, pointOf } from '../../board/graph.js';
import { type Knowledge, MINE, OPEN } from '../knowledge.js';
import type { Pattern } from './types.js';

/** The name that players give to two overlapping numbers side by side, with any that continue the row. */
export function patternOf(
  known: Knowledge,
  pair: readonly number[],
): { pattern: Pattern; patternCells: Point[] } | undefined {
  const { graph, need, status } = known;
  if (graph.neighbourhood) return undefined;
  const [one, other] = [...pair].sort((a, b) => need[a]! - need[b]!) as [number, number];
  const [from, to] = [pointOf(graph.width, one), pointOf(graph.width, other)];
  const isSideBySide = Math.abs(from.x - to.x) + Math.abs(from.y - to.y) === 1;
  if (!isSideBySide || need[one] !== 1 || need[other]! > 2) return undefined;

  const step = other - one;
  const named = (pattern: Pattern): ReturnType<typeof patternOf> => ({
    pattern,
    patternCells: pattern.split('-').map((_, place) => pointOf(graph.width, one + place * step)),
  });
  if (need[other] === 1) return named('1-1');

  // The longer patterns stand along a wall: all their covered cells lie in one line beside them.
  const lineOf = (cell: number): number => pointOf(graph.width, cell)[from.y === to.y ? 'y' : 'x'];
  // A proof shows the pair's known mines only, so a row must not depend on others without it.
  const isReduced = (cell: number): boolean =>
    graph.neighbours(cell).some((each) => status[each] === MINE);
  const matches = (needs: number[]): boolean => {
    const row = needs.map((_, place) => one + place * step);
    const isRow = row.every(
      (cell, place) =>
        status[cell] === OPEN && need[cell] === needs[place] && lineOf(cell) === lineOf(one),
    );
    return (
      isRow &&
      (pair.some(isReduced) || !row.some(isReduced)) &&
      new Set(row.flatMap((cell) => known.unknownNeighbours(cell)).map(lineOf)).size === 1
    );
  };
  if (matches([1, 2, 1])) return named('1-2-1');
  return named(matches([1, 2, 2, 1]) ? '1-2-2-1' : '1-2');
}
