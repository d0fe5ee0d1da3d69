// Codes and feedback as small numbers, so that the suggester can tally millions of them.

import type { FeedbackRule } from './presets.js';

/** A code as one 32-bit number: four bits a place, the first place lowest, colours counted from 0. */
export type Packed = number;

export function colorAt(code: Packed, place: number): number {
  return (code >>> (4 * place)) & 15;
}

export function withColor(code: Packed, place: number, color: number): Packed {
  return (code & ~(15 << (4 * place))) | (color << (4 * place));
}

export function pack(code: string): Packed {
  let packed = 0;
  for (let place = 0; place < code.length; place++) {
    packed = withColor(packed, place, Number(code[place]) - 1);
  }
  return packed;
}

export function unpack(code: Packed, digits: number): string {
  return Array.from({ length: digits }, (_, place) => colorAt(code, place) + 1).join('');
}

/** Under `pegs`, `exact * PEGS_BASE + misplaced`; otherwise a mark for each place, in base 3. */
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

const POWERS_OF_3 = [1, 3, 9, 27, 81, 243, 729, 2187];

export function markAt(score: Score, place: number, digits: number): number {
  return ((score / POWERS_OF_3[digits - 1 - place]!) | 0) % 3;
}
