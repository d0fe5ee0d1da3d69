import { colorAt, type Packed } from './codes.js';
import type { FeedbackRule } from './rules.js';

/**
 * Feedback as a small number, so that the suggester can tally millions of them. Under `pegs` it is
 * `exact * PEGS_BASE + misplaced`; otherwise it has a mark for each place, in base 3.
 */
export type Score = number;
export type Scorer = (code: Packed, guess: Packed, digits: number) => Score;

export const ABSENT = 0;
export const ELSEWHERE = 1;
export const EXACT = 2;
export const PEGS_BASE = 9;
export const SCORE_COUNT: number = 3 ** 8;

function scorePositional(code: Packed, guess: Packed, digits: number): Score {
  let present = 0;
  for (let place = 0; place < digits; place++) present |= 1 << colorAt(code, place);
  let score = 0;
  for (let place = 0; place < digits; place++) {
    const color = colorAt(guess, place);
    score = 3 * score + (color === colorAt(code, place) ? EXACT : (present >> color) & ELSEWHERE);
  }
  return score;
}

/** How often the code has each colour in places that the guess missed. All zeros between calls. */
const spare = new Int8Array(16);

/** Exact places are answered first, and the others from left to right. */
function scoreCounting(code: Packed, guess: Packed, digits: number, asPegs: boolean): Score {
  for (let place = 0; place < digits; place++) {
    const color = colorAt(code, place);
    if (color !== colorAt(guess, place)) spare[color]!++;
  }
  let score = 0;
  for (let place = 0; place < digits; place++) {
    const color = colorAt(guess, place);
    if (!asPegs) score *= 3;
    if (color === colorAt(code, place)) {
      score += asPegs ? PEGS_BASE : EXACT;
    } else if (spare[color]! > 0) {
      spare[color]!--;
      score += ELSEWHERE;
    }
  }
  for (let place = 0; place < digits; place++) spare[colorAt(code, place)] = 0;
  return score;
}

export const SCORERS: Readonly<Record<FeedbackRule, Scorer>> = {
  positional: scorePositional,
  counted: (code, guess, digits) => scoreCounting(code, guess, digits, false),
  pegs: (code, guess, digits) => scoreCounting(code, guess, digits, true),
};

export function markAt(score: Score, place: number, digits: number): number {
  return Math.floor(score / 3 ** (digits - 1 - place)) % 3;
}
