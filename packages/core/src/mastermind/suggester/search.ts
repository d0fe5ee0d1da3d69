import { createRandom } from '../../common/random.js';
import type { CodeSize } from '../presets.js';

import { colorAt, type Packed, withColor } from '../score.js';
import { nthCode } from './fits.js';
import type { Puzzle } from './position.js';
import { type Budget, Shortlist } from './shortlist.js';

/** How hard a search tries. */
export interface Effort {
  /** How many guesses to keep. */
  readonly keep: number;
  /** How many times to improve on a starting guess. */
  readonly climbs: number;
  /** With up to this many possible codes, all are weighed instead. */
  readonly tryAllUpTo: number;
}

/** Finds the guesses that split a set of codes best. */
export function search(
  puzzle: Puzzle,
  codes: readonly Packed[],
  budget: Budget,
  { keep, climbs, tryAllUpTo }: Effort,
): Shortlist {
  const list = new Shortlist(puzzle, codes, budget, keep);
  const affordable = (): number => Math.floor(budget.steps / codes.length);

  // Codes that fit go first, and so win ties. Half of the budget is kept for the others.
  const stride = Math.ceil((2 * codes.length) / Math.max(1, affordable()));
  for (let i = 0; i < codes.length; i += stride) list.weigh(codes[i]!);
  if (list.isSettled) return list;

  const total = puzzle.colors ** puzzle.digits;
  if (total <= Math.min(tryAllUpTo, affordable())) {
    for (let i = 0; i < total && !list.isSettled; i++) list.weigh(nthCode(i, puzzle));
    return list;
  }
  const random = createRandom(codes.length);
  const fitting = list.candidates.slice(0, climbs / 2);
  const canGoOn = (): boolean => affordable() > puzzle.colors && !list.isSettled;
  for (let i = 0; i < climbs && canGoOn(); i++) {
    climb(list, puzzle, fitting[i]?.guess ?? nthCode(random(total), puzzle), canGoOn);
  }
  return list;
}

/** Gives each place in turn its best colour, until no place gains by a change. */
function climb(list: Shortlist, size: CodeSize, start: Packed, canGoOn: () => boolean): void {
  let current = start;
  let cost = list.weigh(current);
  let placesAtBest = 0;
  for (let place = 0; placesAtBest < size.digits && canGoOn(); place = (place + 1) % size.digits) {
    const before = current;
    for (let color = 0; color < size.colors; color++) {
      if (color === colorAt(before, place)) continue;
      const guess = withColor(before, place, color);
      const guessCost = list.weigh(guess);
      if (guessCost < cost) [current, cost] = [guess, guessCost];
    }
    placesAtBest = current === before ? placesAtBest + 1 : 1;
  }
}

/** At first all colours and places are alike, so one guess stands for each pattern of repeats. */
export function searchOpenings(
  puzzle: Puzzle,
  codes: readonly Packed[],
  budget: Budget,
  keep: number,
): Shortlist {
  const list = new Shortlist(puzzle, codes, budget, keep);
  const extend = (code: Packed, length: number, color: number, longestRun: number): void => {
    if (length === puzzle.digits) list.weigh(code);
    if (color === puzzle.colors) return;
    let longer = code;
    for (let run = 1; run <= Math.min(longestRun, puzzle.digits - length); run++) {
      longer = withColor(longer, length + run - 1, color);
      extend(longer, length + run, color + 1, run);
    }
  };
  extend(0, 0, 0, puzzle.digits);
  return list;
}
