import type { Knowledge } from '../knowledge.js';
import { DEFAULT_STEPS } from '../odds.js';
import { findRegions } from '../regions.js';
import { tallyRegion, writeChances } from '../tally.js';

export interface Cases {
  readonly cell: number;
  readonly numbers: number[];
}

const MAX_CELLS_TO_COMPARE = 24;
const MAX_NUMBERS = 2000;
/** Trimming tries each number in turn, so a longer proof is left as it was found. */
const MAX_NUMBERS_TO_TRIM = 64;

/** The numbers linked to a cell, nearest first. */
export function numbersOutward(known: Knowledge, cell: number, most: number): number[] {
  const numbers = new Set(known.numbersAround(cell));
  for (const number of numbers) {
    if (numbers.size >= most) break;
    for (const shared of known.unknownNeighbours(number)) {
      for (const next of known.numbersAround(shared)) numbers.add(next);
    }
  }
  return [...numbers];
}

/** Of some cells, the one that the fewest numbers settle with no help from the total; or null. */
export function shortestCases(known: Knowledge, cells: readonly number[]): Cases | null {
  const chances = new Float64Array(known.graph.size);

  function settles(numbers: number[], cell: number): boolean {
    const region = findRegions(known, numbers).find(({ boxes }) =>
      boxes.some((box) => box.cells.includes(cell)),
    );
    const tally = region && tallyRegion(region, { steps: DEFAULT_STEPS / MAX_CELLS_TO_COMPARE });
    if (!tally) return false;
    writeChances(
      tally,
      tally.logWays.map(() => 0),
      chances,
    );
    return chances[cell]! % 1 === 0;
  }

  function proofOf(cell: number): number[] | null {
    const outward = numbersOutward(known, cell, MAX_NUMBERS);
    let reach = 2;
    while (!settles(outward.slice(0, reach), cell)) {
      if (reach >= outward.length) return null;
      reach *= 2;
    }
    let numbers = outward.slice(0, reach);
    for (const spare of numbers.length <= MAX_NUMBERS_TO_TRIM ? [...numbers].reverse() : []) {
      const fewer = numbers.filter((number) => number !== spare);
      if (settles(fewer, cell)) numbers = fewer;
    }
    return numbers;
  }

  let best: Cases | null = null;
  const touched = cells.filter((cell) => known.numbersAround(cell).length > 0);
  for (const cell of touched.slice(0, MAX_CELLS_TO_COMPARE)) {
    const numbers = proofOf(cell);
    if (numbers && (!best || numbers.length < best.numbers.length)) best = { cell, numbers };
  }
  return best;
}
