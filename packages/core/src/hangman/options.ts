import { checkChoice, checkFunction, checkOptions } from '../common/checks.js';
import { LEVELS, type Level } from '../common/levels.js';
import { resolveSeed, type Seed } from '../common/random.js';
import { checkSecret, type Deal, type DealtWord } from './secret.js';
import type { HangmanOptions } from './types.js';
import { checkLanguage, checkWordList, type Language, type ListedWord } from './wordList.js';

/** Options that have been checked, with their defaults filled in. */
export interface Settings {
  readonly level: Level;
  /** The language of the next match. */
  readonly language: () => Language;
  readonly seed: Seed;
  readonly words: readonly ListedWord[] | null;
  readonly secret: readonly DealtWord[] | null;
  readonly deal: Deal | null;
}

function languageOf(language: HangmanOptions['language']): () => Language {
  if (typeof language === 'function') return () => checkLanguage(language());
  const checked = checkLanguage(language);
  return () => checked;
}

export function resolveOptions(options: HangmanOptions): Settings {
  checkOptions(options, "{ level: 'hard' }");
  const { level = 'easy', language, seed, words, secret, deal } = options;
  return {
    level: checkChoice('level', level, LEVELS),
    language: languageOf(language),
    seed: resolveSeed(seed),
    words: words === undefined ? null : checkWordList(words),
    secret: secret === undefined ? null : checkSecret(secret),
    deal: deal === undefined ? null : checkFunction('deal', deal),
  };
}
