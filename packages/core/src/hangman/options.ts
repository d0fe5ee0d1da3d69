import { checkChoice, checkFunction } from '../common/checks.js';
import { invalid } from '../common/errors.js';
import { resolveSeed, type Seed } from '../common/random.js';
import { LEVELS, type Level } from './presets.js';
import { checkSecret, type Deal, type DealtWord } from './secret.js';
import type { HangmanOptions } from './types.js';
import { checkLanguage, checkWordList, type Language, type ListedWord } from './wordList.js';

/** Options that have been checked, with their defaults filled in. */
export interface Settings {
  readonly level: Level;
  readonly language: Language;
  readonly seed: Seed;
  readonly words: readonly ListedWord[] | null;
  readonly secret: readonly DealtWord[] | null;
  readonly deal: Deal | null;
}

export function resolveOptions(options: HangmanOptions): Settings {
  if (typeof options !== 'object' || options === null || Array.isArray(options)) {
    throw invalid('invalid-option', 'options', "an object such as { level: 'easy' }", options);
  }
  const { level = 'easy', language, seed, words, secret, deal } = options;
  return {
    level: checkChoice('level', level, LEVELS),
    language: checkLanguage(language),
    seed: resolveSeed(seed),
    words: words === undefined ? null : checkWordList(words),
    secret: secret === undefined ? null : checkSecret(secret),
    deal: deal === undefined ? null : checkFunction('deal', deal),
  };
}
