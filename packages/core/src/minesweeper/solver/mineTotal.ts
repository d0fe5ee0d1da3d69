import type { Budget } from './budget.js';
import { chanceOf, type Tally } from './tally.js';

// Joins the regions by the total of mines. Counts are kept as logarithms, since on a large board
// they pass what a double can hold; -Infinity stands for impossible.

const IMPOSSIBLE = Number.NEGATIVE_INFINITY;

function logSum(a: number, b: number): number {
  if (a === IMPOSSIBLE || b === IMPOSSIBLE) return a === IMPOSSIBLE ? b : a;
  return Math.max(a, b) + Math.log1p(Math.exp(-Math.abs(a - b)));
}

const logFactorials = [0];

export function logChoose(cells: number, mines: number): number {
  if (mines < 0 || mines > cells) return IMPOSSIBLE;
  for (let n = logFactorials.length; n <= cells; n++)
    logFactorials.push(logFactorials[n - 1]! + Math.log(n));
  return logFactorials[cells]! - logFactorials[mines]! - logFactorials[cells - mines]!;
}

export interface Joined {
  /** The logarithm of the number of whole boards that fit. */
  readonly logBoards: number;
  /** For each region and each of its mine counts, the ways to fill everything else. */
  readonly logWeights: number[][];
  /** The chance of a mine in a cell outside every region. */
  readonly outsideChance: number;
}

/** At [r][k], the ways for the regions before r to hold k more mines than their fewest. Null if the budget runs out. */
export function waysBefore(tallies: readonly Tally[], budget: Budget): number[][] | null {
  const before = [[0]];
  for (const { logWays } of tallies) {
    const last = before[before.length - 1]!;
    budget.steps -= 2 * last.length * logWays.length;
    if (budget.steps < 0) return null;
    const joined: number[] = [];
    for (let a = 0; a < last.length; a++) {
      for (let b = 0; b < logWays.length; b++) {
        joined[a + b] = logSum(
          a + b < joined.length ? joined[a + b]! : IMPOSSIBLE,
          last[a]! + logWays[b]!,
        );
      }
    }
    before.push(joined);
  }
  return before;
}

/** Returns null if the budget runs out. */
export function joinRegions(
  tallies: readonly Tally[],
  outsideCells: number,
  mines: number,
  budget: Budget,
): Joined | null {
  const before = waysBefore(tallies, budget);
  if (!before) return null;
  const spareMines = tallies.reduce((left, { fewestMines }) => left - fewestMines, mines);

  // after[k]: the ways to fill all that comes later, when what came earlier took k spare mines.
  const all = before[tallies.length]!;
  let after = all.map((_, taken) => logChoose(outsideCells, spareMines - taken));
  const logBoardsByTaken = all.map((ways, taken) => ways + after[taken]!);
  const logBoards = logBoardsByTaken.reduce(logSum);
  const logWeights: number[][] = [];
  for (let r = tallies.length - 1; r >= 0; r--) {
    const { logWays } = tallies[r]!;
    const earlier = before[r]!;
    const weights = logWays.map(() => IMPOSSIBLE);
    const fromHere = earlier.map(() => IMPOSSIBLE);
    for (let a = 0; a < earlier.length; a++) {
      for (let b = 0; b < logWays.length; b++) {
        weights[b] = logSum(weights[b]!, earlier[a]! + after[a + b]!);
        fromHere[a] = logSum(fromHere[a]!, logWays[b]! + after[a + b]!);
      }
    }
    logWeights.push(weights);
    after = fromHere;
  }

  let expectedMines = 0;
  let canBeMine = false;
  let canBeSafe = false;
  logBoardsByTaken.forEach((boards, taken) => {
    if (boards === IMPOSSIBLE) return;
    expectedMines += Math.exp(boards - logBoards) * (spareMines - taken);
    canBeMine ||= spareMines - taken > 0;
    canBeSafe ||= spareMines - taken < outsideCells;
  });
  const outsideChance = chanceOf(expectedMines, outsideCells - expectedMines, canBeMine, canBeSafe);
  return { logBoards, logWeights: logWeights.reverse(), outsideChance };
}

/** Stands in for `joinRegions` by taking the regions as independent. It proves nothing from the total. */
export function assumeDensity(tallies: readonly Tally[], density: number): Joined {
  const outsideChance = Math.min(0.99, Math.max(0.01, density));
  const logOdds = Math.log(outsideChance / (1 - outsideChance));
  const logWeights = tallies.map(({ logWays }) => logWays.map((_, extra) => extra * logOdds));
  return { logBoards: Number.NaN, logWeights, outsideChance };
}
