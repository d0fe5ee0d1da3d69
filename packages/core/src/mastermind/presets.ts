import { checkChoice, checkWholeNumber } from '../common/checks.js';
import { LEVELS, type Level } from '../common/levels.js';

/**
 * How a guess is answered. `positional` marks each place; `counted` does too, but each digit of the
 * code answers for one guessed digit only; `pegs` gives just two totals, as the board game does.
 */
export type FeedbackRule = 'positional' | 'counted' | 'pegs';

/** The measures of a game. */
export interface GameSize {
  /** The length of the code. */
  readonly digits: number;
  /** A code's digits run from 1 to this. */
  readonly colors: number;
  /** How many guesses the player has. */
  readonly attempts: number;
}

/** A game's size, and how it answers a guess. */
export interface Measures extends GameSize {
  readonly rule: FeedbackRule;
}

export type CodeSize = Pick<GameSize, 'digits' | 'colors'>;

/** The three standard games. */
export const presets: Readonly<Record<Level, GameSize>> = Object.freeze({
  easy: Object.freeze({ digits: 4, colors: 7, attempts: 8 }),
  medium: Object.freeze({ digits: 5, colors: 7, attempts: 10 }),
  hard: Object.freeze({ digits: 6, colors: 7, attempts: 12 }),
});

/** The range of each measure in a custom game. The suggester serves all of it. */
export const limits: Readonly<
  Record<keyof GameSize, { readonly min: number; readonly max: number }>
> = Object.freeze({
  digits: Object.freeze({ min: 2, max: 8 }),
  colors: Object.freeze({ min: 2, max: 9 }),
  attempts: Object.freeze({ min: 1, max: 20 }),
});

const FEEDBACK_RULES: readonly FeedbackRule[] = ['positional', 'counted', 'pegs'];

export function checkRule(rule: FeedbackRule = 'positional', name = 'rule'): FeedbackRule {
  return checkChoice(name, rule, FEEDBACK_RULES);
}

export function checkMeasure(name: keyof GameSize, value: unknown): number {
  return checkWholeNumber('invalid-size', name, value, limits[name].min, limits[name].max);
}

/** The level that has these measures, however they were asked for. */
export function levelOf({ digits, colors, attempts }: GameSize): Level | 'custom' {
  const matches = (size: GameSize): boolean =>
    size.digits === digits && size.colors === colors && size.attempts === attempts;
  return LEVELS.find((level) => matches(presets[level])) ?? 'custom';
}
