import { type ErrorCode, invalid } from '../common/errors.js';
import { type CodeSize, limits } from './presets.js';

/** Why a guess would be refused: a character that is not one of the game's digits, or its length. */
export type GuessProblem = 'digit' | 'length';

/** Why a game of this size would refuse a guess, or null if it would not. A state is such a size. */
export function guessProblem(guess: string, { digits, colors }: CodeSize): GuessProblem | null {
  if (typeof guess !== 'string') return 'digit';
  const highest = String(colors);
  for (const character of guess) if (character < '1' || character > highest) return 'digit';
  return guess.length === digits ? null : 'length';
}

export function checkCode(error: ErrorCode, name: string, code: string, size: CodeSize): string {
  const problem = guessProblem(code, size);
  if (!problem) return code;
  const allowed =
    problem === 'length'
      ? `${size.digits} digits long`
      : `a string of the digits 1 to ${size.colors}`;
  throw invalid(error, name, allowed, code);
}

/** The length of a code that comes with no size to check it against. */
export function lengthOf(code: string): number {
  const { min, max } = limits.digits;
  if (typeof code === 'string' && code.length >= min && code.length <= max) return code.length;
  throw invalid('invalid-option', 'code', `a string of ${min} to ${max} digits`, code);
}
