import { type Packed, SCORERS, type Score } from '../score.js';
import type { Puzzle } from './position.js';
import { type Effort, search } from './search.js';
import type { Budget, Candidate } from './shortlist.js';

const QUICK: Effort = { keep: 1, climbs: 4, tryAllUpTo: 0 };
/** The extra cost of each guess past par, which is one more guess than the code has digits. */
const LATE = 10;
/** The extra cost of finding a code only after the attempts have run out. */
const LOST = 1000;

/** Plays each candidate to the end against every code, while steps last, and returns the best. */
export function lookAhead(
  puzzle: Puzzle,
  codes: readonly Packed[],
  candidates: readonly Candidate[],
  budget: Budget,
): Packed {
  const { digits, rule, clues, attemptsLeft } = puzzle;
  const par = digits + 1 - clues.length;
  const costOfWinAt = (turn: number): number =>
    turn + LATE * Math.max(0, turn - par) + (turn > attemptsLeft ? LOST : 0);

  function playOut(left: readonly Packed[], guess: Packed, turn: number): number {
    if (budget.steps <= 0) return Number.POSITIVE_INFINITY;
    budget.steps -= left.length;
    const groups = new Map<Score, Packed[]>();
    let cost = 0;
    for (const code of left) {
      const score = SCORERS[rule](code, guess, digits);
      if (code === guess) cost += costOfWinAt(turn);
      else if (!groups.get(score)?.push(code)) groups.set(score, [code]);
    }
    for (const group of groups.values()) {
      const mustFit = group.length <= 2 || turn + 1 >= attemptsLeft;
      const next = mustFit ? group[0]! : search(puzzle, group, budget, QUICK).candidates[0]!.guess;
      cost += playOut(group, next, turn + 1);
    }
    return cost;
  }

  let best: Candidate = { guess: candidates[0]!.guess, cost: Number.POSITIVE_INFINITY };
  for (const { guess } of candidates) {
    const cost = playOut(codes, guess, 1);
    if (cost < best.cost) best = { guess, cost };
  }
  return best.guess;
}
