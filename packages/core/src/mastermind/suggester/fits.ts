import { createRandom } from '../../common/random.js';
import type { CodeSize } from '../presets.js';

import { type Packed, PEGS_BASE, SCORERS, type Score, withColor } from '../score.js';
import { boundsOf } from './bounds.js';
import type { Puzzle } from './position.js';

/** The codes that fit every clue. */
export interface Fits {
  readonly count: number;
  /** All of them, or an even sample when there are too many to weigh each guess against. */
  readonly sample: readonly Packed[];
}

const SAMPLE_SIZE = 4096;

export function findFits(puzzle: Puzzle): Fits {
  const random = createRandom('fits');
  const total = puzzle.colors ** puzzle.digits;
  if (puzzle.clues.length === 0 && total > SAMPLE_SIZE) {
    const sample = Array.from({ length: SAMPLE_SIZE }, () => nthCode(random(total), puzzle));
    return { count: total, sample };
  }

  const sample: Packed[] = [];
  let count = 0;
  forEachFit(puzzle, (code) => {
    const slot = count++ < SAMPLE_SIZE ? count - 1 : random(count);
    if (slot < SAMPLE_SIZE) sample[slot] = code;
  });
  return { count, sample };
}

/** The code at an index in numerical order. */
export function nthCode(index: number, { digits, colors }: CodeSize): Packed {
  let code = 0;
  for (
    let place = digits - 1, rest = index;
    place >= 0;
    place--, rest = Math.floor(rest / colors)
  ) {
    code = withColor(code, place, rest % colors);
  }
  return code;
}

export function fitsClues({ digits, rule, clues }: Puzzle, code: Packed): boolean {
  const scorer = SCORERS[rule];
  for (const { guess, score } of clues) if (scorer(code, guess, digits) !== score) return false;
  return true;
}

const totalOf = (pegs: Score): number => Math.floor(pegs / PEGS_BASE) + (pegs % PEGS_BASE);

const LOW_BITS = 0x11111111;

/** Whether a code's first places leave each clue able to end with its number of exact pegs. */
function canBeExactEnough({ digits, clues }: Puzzle, code: Packed, length: number): boolean {
  if (length === 0) return true;
  for (const { guess, score } of clues) {
    // One bit for each place that differs; the product adds them up in its top four bits.
    const bits = (code ^ guess) << (32 - 4 * length);
    const differing = (bits | (bits >>> 1) | (bits >>> 2) | (bits >>> 3)) & LOW_BITS;
    const misses = Math.imul(differing, LOW_BITS) >>> 28;
    const exact = (score / PEGS_BASE) | 0;
    if (length - misses > exact || misses > digits - exact) return false;
  }
  return true;
}

/**
 * Chooses how often each colour occurs, and only then where. Most clues rule out most such mixes
 * whatever their order, so few of the possible codes are ever built.
 */
function forEachFit(puzzle: Puzzle, visit: (code: Packed) => void): void {
  const { digits, colors, rule, clues } = puzzle;
  const { allowed, least, most } = boundsOf(puzzle);
  const scorer = SCORERS[rule];
  const unplaced = new Int8Array(colors);

  function arrange(code: Packed, place: number, colorsLeft: number): void {
    if (rule === 'pegs' && !canBeExactEnough(puzzle, code, place)) return;
    if (place === digits) {
      // Under pegs, the totals and the exact counts have settled it already.
      if (rule === 'pegs' || fitsClues(puzzle, code)) visit(code);
      return;
    }
    for (let choices = colorsLeft & allowed[place]!; choices !== 0; choices &= choices - 1) {
      const bit = choices & -choices;
      const color = 31 - Math.clz32(bit);
      const isLast = --unplaced[color]! === 0;
      arrange(withColor(code, place, color), place + 1, isLast ? colorsLeft ^ bit : colorsLeft);
      unplaced[color]!++;
    }
  }

  /** The number of pegs, of both kinds together, does not depend on the order. */
  const hasRightTotals = (sorted: Packed): boolean =>
    clues.every(({ guess, score }) => totalOf(scorer(sorted, guess, digits)) === totalOf(score));

  function mix(sorted: Packed, length: number, color: number, used: number): void {
    if (color === colors) {
      if (length === digits && (rule !== 'pegs' || hasRightTotals(sorted))) arrange(0, 0, used);
      return;
    }
    let longer = sorted;
    for (let count = 0; count <= Math.min(most[color]!, digits - length); count++) {
      if (count > 0) longer = withColor(longer, length + count - 1, color);
      if (count < least[color]!) continue;
      unplaced[color] = count;
      mix(longer, length + count, color + 1, count > 0 ? used | (1 << color) : used);
    }
  }

  mix(0, 0, 0, 0);
}
