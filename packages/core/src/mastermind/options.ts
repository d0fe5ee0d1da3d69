import { checkChoice, checkFunction, checkOptions } from '../common/checks.js';
import { LEVELS, type Level } from '../common/levels.js';
import { resolveSeed, type Seed } from '../common/random.js';
import { checkCode, lengthOf } from './codes.js';
import {
  checkMeasure,
  checkRule,
  type FeedbackRule,
  levelOf,
  type Measures,
  presets,
} from './presets.js';
import type { Deal, DealResult, Terms } from './types.js';

/** The code comes from `code` if there is one, else from `deal`, else from `seed`. */
export interface MastermindOptions {
  /** Sets `digits`, `colors` and `attempts`, each of which can override it. Default: `easy`. */
  level?: Level | undefined;
  /** The length of the code, from 2 to 8. Default: the level's. */
  digits?: number | undefined;
  /** The highest digit, from 2 to 9. Default: the level's. */
  colors?: number | undefined;
  /** How many guesses the player has, from 1 to 20. Default: the level's. */
  attempts?: number | undefined;
  /** How a guess is answered: `positional`, `counted` or `pegs`. Default: `positional`. */
  rule?: FeedbackRule | undefined;
  /** The same seed and size deal the same code, in every release. Default: random. */
  seed?: Seed | undefined;
  /** A fixed code such as `'1234'`. With no `level` or `digits`, its length chooses them. */
  code?: string | undefined;
  /** Supplies the code at the first guess, at once or as a promise. */
  deal?: Deal | undefined;
}

/** Options that have been checked, with their defaults filled in. */
export interface Settings {
  readonly terms: Terms;
  readonly seed: Seed;
  /** The host's own code, which every restart repeats. */
  readonly fixed: DealResult | null;
  readonly deal: Deal | null;
}

export function resolveOptions(options: MastermindOptions): Settings {
  checkOptions(options, "{ level: 'hard' }");
  const { code, deal } = options;
  const measures = resolveMeasures(options);
  const level = levelOf(measures);
  return {
    terms: { ...measures, level, standard: level !== 'custom' && measures.rule === 'positional' },
    seed: resolveSeed(options.seed),
    fixed:
      code === undefined ? null : { code: checkCode('invalid-option', 'code', code, measures) },
    deal: deal === undefined ? null : checkFunction('deal', deal),
  };
}

function resolveMeasures(options: MastermindOptions): Measures {
  const { code } = options;
  const isSizedByCode = options.level === undefined && options.digits === undefined;
  const length = isSizedByCode && code !== undefined ? lengthOf(code) : undefined;
  const { level = LEVELS.find((name) => presets[name].digits === length) ?? 'easy' } = options;
  const preset = presets[checkChoice('level', level, LEVELS)];
  const {
    digits = length ?? preset.digits,
    colors = preset.colors,
    attempts = preset.attempts,
  } = options;
  return {
    digits: checkMeasure('digits', digits),
    colors: checkMeasure('colors', colors),
    attempts: checkMeasure('attempts', attempts),
    rule: checkRule(options.rule),
  };
}
