import { checkCode, lengthOf } from './codes.js';
import { checkRule, type FeedbackRule, limits } from './presets.js';

import { ABSENT, EXACT, markAt, PEGS_BASE, pack, SCORERS } from './score.js';

/** The answer under the `pegs` rule. */
export interface Pegs {
  /** How many digits are right and in their place. */
  readonly exact: number;
  /** How many more the code has, in other places. */
  readonly misplaced: number;
}

/** A mark for each place (the digit, `?` or `X`), or two totals under the `pegs` rule. */
export type Feedback = string | Pegs;

/** Marks each place of a guess: the digit if it is right, `?` if it belongs elsewhere, else `X`. */
export function feedback(code: string, guess: string, rule?: 'positional' | 'counted'): string;
/** Counts a guess's exact and misplaced digits. */
export function feedback(code: string, guess: string, rule: 'pegs'): Pegs;
/** Answers a guess under any rule. */
export function feedback(code: string, guess: string, rule?: FeedbackRule): Feedback;
export function feedback(code: string, guess: string, rule?: FeedbackRule): Feedback {
  const size = { digits: lengthOf(code), colors: limits.colors.max };
  const score = SCORERS[checkRule(rule)](
    pack(checkCode('invalid-option', 'code', code, size)),
    pack(checkCode('invalid-guess', 'A guess', guess, size)),
    size.digits,
  );
  if (rule === 'pegs') {
    return Object.freeze({ exact: Math.floor(score / PEGS_BASE), misplaced: score % PEGS_BASE });
  }
  let marks = '';
  for (let place = 0; place < size.digits; place++) {
    const mark = markAt(score, place, size.digits);
    if (mark === EXACT) marks += guess[place];
    else marks += mark === ABSENT ? 'X' : '?';
  }
  return marks;
}
