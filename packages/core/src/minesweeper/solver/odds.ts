import { type Knowledge, MINE, UNKNOWN } from './knowledge.js';
import { assumeDensity, joinRegions } from './mineTotal.js';
import { affordableNumbers, findRegions, type Region } from './regions.js';
import { type Tally, tallyRegion, writeChances } from './tally.js';

export const DEFAULT_STEPS = 5_000_000;
const ESTIMATE_SWEEPS = 20;
const MAX_ESTIMATES = 500_000;
const LEAST_ESTIMATE = 0.01;

export interface Odds {
  /** Each cell's chance of a mine. It is 0 or 1 only where that is proved. */
  readonly chances: Float64Array;
  readonly exact: boolean;
  /** The logarithm of the number of boards that fit; meaningful only if `exact`. */
  readonly logBoards: number;
  readonly regions: readonly Region[];
}

export interface OddsOptions {
  steps?: number;
  /** Reasons from these numbers alone, and leaves out the total of mines. */
  onlyFrom?: readonly number[];
  /** Memory to write the chances to. */
  into?: Float64Array;
}

/** Weighs every board that fits what is known. Returns null if it proves that none does. */
export function weigh(
  known: Knowledge,
  { steps = DEFAULT_STEPS, onlyFrom, into }: OddsOptions = {},
): Odds | null {
  const { status, unknownCells, minesLeft } = known;
  if (minesLeft < 0 || minesLeft > unknownCells) return null;
  const numbers = onlyFrom ?? known.activeNumbers();
  // The cells of uncounted numbers count as touching none. That only adds boards, so what is proved holds.
  const [affordable, uncounted] = affordableNumbers(known, numbers, steps);
  const regions = findRegions(known, affordable);
  const tallies: Tally[] = [];
  let outsideCells = unknownCells;

  const budget = { steps };
  for (const region of regions.sort((a, b) => a.boxes.length - b.boxes.length)) {
    const tally = tallyRegion(region, budget);
    if (tally?.logWays.length === 0) return null;
    if (tally) {
      tallies.push(tally);
      for (const box of region.boxes) outsideCells -= box.cells.length;
    } else {
      for (const clue of region.clues) uncounted.push(clue.cell);
    }
  }

  const joined = onlyFrom ? null : joinRegions(tallies, outsideCells, minesLeft, { steps });
  const { logBoards, logWeights, outsideChance } =
    joined ?? assumeDensity(tallies, minesLeft / unknownCells);
  if (logBoards === Number.NEGATIVE_INFINITY) return null;

  const chances = into ?? new Float64Array(status.length);
  for (let cell = 0; cell < status.length; cell++) {
    chances[cell] = status[cell] === UNKNOWN ? outsideChance : status[cell] === MINE ? 1 : 0;
  }
  for (let i = 0; i < tallies.length; i++) writeChances(tallies[i]!, logWeights[i]!, chances);
  if (outsideChance > 0 && outsideChance < 1) estimate(known, uncounted, chances);
  return { chances, exact: joined !== null && uncounted.length === 0, logBoards, regions };
}

/** Scales each number's cells in turn until their chances add up to about what it needs. */
function estimate(known: Knowledge, numbers: readonly number[], chances: Float64Array): void {
  const { graph, status, need } = known;
  const sweeps = Math.min(ESTIMATE_SWEEPS, Math.ceil(MAX_ESTIMATES / numbers.length));
  for (let sweep = 0; sweep < sweeps; sweep++) {
    for (const number of numbers) {
      const edges = graph.edges(number);
      let sum = 0;
      for (const edge of edges)
        if (status[number + edge] === UNKNOWN) sum += chances[number + edge]!;
      for (const edge of edges) {
        if (status[number + edge] !== UNKNOWN) continue;
        const scaled = (chances[number + edge]! * need[number]!) / sum;
        chances[number + edge] = Math.min(1 - LEAST_ESTIMATE, Math.max(LEAST_ESTIMATE, scaled));
      }
    }
  }
}
