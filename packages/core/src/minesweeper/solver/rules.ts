import type { Budget } from './budget.js';
import { type Knowledge, MINE, OPEN, SAFE, UNKNOWN } from './knowledge.js';

/**
 * Applies the rules of one number until they prove no more: it has all its mines, or needs all its
 * unknown neighbours. Returns a number that cannot be met, or -1 if there is none.
 */
export function applySingles(known: Knowledge): number {
  const { graph, status, need, unknownAround, dueForSingles, dueForPairs } = known;
  while (dueForSingles.length > 0) {
    const number = dueForSingles.pop()!;
    const mines = need[number]!;
    const unknown = unknownAround[number]!;
    if (mines < 0 || mines > unknown) return number;
    if (unknown === 0) continue;
    if (mines > 0 && mines < unknown) {
      dueForPairs.push(number);
      continue;
    }
    const edges = graph.edges(number);
    for (let i = 0; i < edges.length; i++) {
      const cell = number + edges[i]!;
      if (status[cell] === UNKNOWN) known.prove(cell, mines === 0 ? SAFE : MINE);
    }
  }
  return -1;
}

/** Two numbers whose overlap settles the cells that only one of them touches. */
export interface Overlap {
  readonly numbers: number[];
  readonly mines: number[];
  readonly safe: number[];
}

/**
 * If one number needs so many more mines than another that they must fill the cells that it alone
 * touches, then the shared cells hold all of the other's, and the other's own cells are safe. With
 * `settling`, only an overlap that settles that neighbour of the number will do.
 */
export function findOverlap(known: Knowledge, number: number, settling = -1): Overlap | null {
  const { graph, status, need, unknownAround } = known;
  const cells = known.unknownNeighbours(number);
  const others: number[] = [];
  const sharedCounts: number[] = [];
  for (const cell of cells) {
    const edges = graph.edges(cell);
    for (let i = 0; i < edges.length; i++) {
      const other = cell + edges[i]!;
      if (status[other] !== OPEN || other === number) continue;
      const seen = others.indexOf(other);
      if (seen >= 0) sharedCounts[seen]!++;
      else sharedCounts[others.push(other) - 1] = 1;
    }
  }

  for (let i = 0; i < others.length; i++) {
    const other = others[i]!;
    const own = cells.length - sharedCounts[i]!;
    const othersOwn = unknownAround[other]! - sharedCounts[i]!;
    const surplus = need[number]! - need[other]!;
    if (own + othersOwn === 0 || (surplus !== own && -surplus !== othersOwn)) continue;
    const otherCells = known.unknownNeighbours(other);
    if (otherCells.includes(settling)) continue;
    const onlyOurs = cells.filter((cell) => !otherCells.includes(cell));
    const onlyTheirs = otherCells.filter((cell) => !cells.includes(cell));
    const [mines, safe] = surplus === own ? [onlyOurs, onlyTheirs] : [onlyTheirs, onlyOurs];
    return { numbers: [number, other], mines, safe };
  }
  return null;
}

const STEPS_PER_LOOK = 50;

/** Applies the first overlap that proves something, and says whether there was one. */
export function applyOverlap(known: Knowledge, budget?: Budget): boolean {
  const { dueForPairs, unknownAround } = known;
  const tried: number[] = [];
  while (dueForPairs.length > 0) {
    const number = dueForPairs.pop()!;
    if (unknownAround[number] === 0 || tried.includes(number)) continue;
    // Repeats lie close together in the list, so a short memory catches most of them.
    if (tried.push(number) > 32) tried.shift();
    if (budget) budget.steps -= STEPS_PER_LOOK;
    if (budget && budget.steps < 0) return false;
    const overlap = findOverlap(known, number);
    if (!overlap) continue;
    for (const cell of overlap.mines) known.prove(cell, MINE);
    for (const cell of overlap.safe) known.prove(cell, SAFE);
    dueForPairs.push(number);
    return true;
  }
  return false;
}
