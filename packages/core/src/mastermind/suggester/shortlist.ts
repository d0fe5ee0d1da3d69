import { type Packed, SCORE_COUNT, SCORERS } from '../score.js';
import type { Puzzle } from './position.js';

/** Shared by all the work on one suggestion. A step is one guess scored against one code. */
export interface Budget {
  steps: number;
}

export interface Candidate {
  readonly guess: Packed;
  readonly cost: number;
}

/** Costs are whole numbers, so that ties fall the same way on every machine. */
const UNIT = 1024;

/**
 * At best, finding each code of a group takes `2 * size - 1` guesses in all. Large groups are
 * charged steeply beyond that, since they make the longest games; the benchmark chose how steeply.
 */
function costOfGroup(size: number): number {
  const crowding = size > 2 ? 0.05 * size * Math.log2(size / 2) ** 4 : 0;
  // The last term breaks ties towards smaller groups, whose worst case is shorter.
  return Math.round(UNIT * (2 * size - 1 + crowding)) + size - 1;
}

const groupCosts: number[] = [0];
const groupSizes = new Int32Array(SCORE_COUNT);
const scoresSeen = new Int32Array(SCORE_COUNT);

/** Weighs guesses by the groups that their answers split the codes into, and keeps the best few. */
export class Shortlist {
  /** Best first. Guesses that cost the same are mostly mirror images, so only the first is kept. */
  readonly candidates: Candidate[] = [];
  private readonly puzzle: Puzzle;
  private readonly codes: readonly Packed[];
  private readonly budget: Budget;
  private readonly length: number;

  constructor(puzzle: Puzzle, codes: readonly Packed[], budget: Budget, length: number) {
    this.puzzle = puzzle;
    this.codes = codes;
    this.budget = budget;
    this.length = length;
    while (groupCosts.length <= codes.length) groupCosts.push(costOfGroup(groupCosts.length));
  }

  /** Whether the best guess tells all the codes apart. */
  get isSettled(): boolean {
    return this.candidates.length > 0 && this.candidates[0]!.cost <= this.codes.length * UNIT;
  }

  weigh(guess: Packed): number {
    const cost = this.costOf(guess);
    const { candidates, length } = this;
    if (candidates.length === length && cost >= candidates[length - 1]!.cost) return cost;
    const rank = candidates.findLastIndex((other) => other.cost <= cost) + 1;
    if (candidates[rank - 1]?.cost !== cost) candidates.splice(rank, 0, { guess, cost });
    if (candidates.length > length) candidates.pop();
    return cost;
  }

  private costOf(guess: Packed): number {
    const { digits, rule } = this.puzzle;
    const scorer = SCORERS[rule];
    let groups = 0;
    for (const code of this.codes) {
      if (code === guess) continue;
      const score = scorer(code, guess, digits);
      if (groupSizes[score]!++ === 0) scoresSeen[groups++] = score;
    }
    let cost = 0;
    for (let group = 0; group < groups; group++) {
      const score = scoresSeen[group]!;
      cost += groupCosts[groupSizes[score]!]!;
      groupSizes[score] = 0;
    }
    this.budget.steps -= this.codes.length;
    return cost;
  }
}
