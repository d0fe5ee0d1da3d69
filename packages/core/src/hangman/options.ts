import { checkLength } from '../common/checkLength.js';
import { checkChoice, checkFunction, checkOptions, checkWholeNumber } from '../common/checks.js';
import { LEVELS, type Level } from '../common/levels.js';
import { resolveSeed, type Seed } from '../common/random.js';
import { alphabetFor, alphabetOfLanguage, checkAlphabet } from './alphabets.js';
import { type Alphabet, hasDottedI } from './letters.js';
import { limits, MOST_DEALT_WORDS, MOST_MISSES } from './presets.js';
import { checkSecret, type Deal, type DealtWord } from './secret.js';
import type { HangmanOptions } from './types.js';
import { checkLanguage, checkTag, checkWordList, type ListedWord } from './wordList.js';

/** The rules that a host may change. */
export interface Terms {
  readonly misses: number;
  /** Null leaves it to the level. */
  readonly length: number | 'all' | null;
  readonly playOn: boolean;
  readonly canStop: boolean;
}

/** The host's words, as a language spells them. */
export interface Source {
  readonly language: string;
  readonly alphabet: Alphabet;
  readonly words: readonly ListedWord[] | null;
  readonly secret: readonly DealtWord[] | null;
}

/** Options that have been checked, with their defaults filled in. */
export interface Settings {
  readonly level: Level;
  readonly terms: Terms;
  readonly seed: Seed;
  readonly deal: Deal | null;
  readonly ownAlphabet: Alphabet | null;
  /** What the next match is dealt from. */
  source(): Source;
}

export function resolveTerms(options: Pick<HangmanOptions, keyof Terms>): Terms {
  const { misses = limits.misses, length, playOn = false, canStop = true } = options;
  if (length !== undefined && length !== 'all')
    checkWholeNumber('invalid-option', 'Unless it is "all", length', length, 1, MOST_DEALT_WORDS);
  return {
    misses: checkWholeNumber('invalid-option', 'misses', misses, 1, MOST_MISSES),
    length: length ?? null,
    playOn: checkChoice('playOn', playOn, [true, false]),
    canStop: checkChoice('canStop', canStop, [true, false]),
  };
}

function sourceIn(language: string, options: HangmanOptions, own: Alphabet | null): Source {
  const usual = own ?? alphabetOfLanguage(language);
  const words =
    options.words === undefined ? null : checkWordList(options.words, hasDottedI(usual));
  if (options.secret !== undefined) return { words, ...checkSecret(options.secret, language, own) };
  const alphabet = words ? alphabetFor(words, language, own) : usual;
  return { language, alphabet, words, secret: null };
}

/** A loaded game may have a language with no built-in list, though its words were not passed again. */
export function resolveOptions(options: HangmanOptions, isLoaded = false): Settings {
  checkOptions(options, "{ level: 'hard' }");
  const { level = 'easy', language = 'en', seed, words, secret, deal, alphabet } = options;
  const check = words || secret || deal || isLoaded ? checkTag : checkLanguage;
  const ownAlphabet = alphabet === undefined ? null : checkAlphabet(alphabet);
  const languageNow = (): string => (typeof language === 'function' ? language() : language);
  let source = sourceIn(check(languageNow()), options, ownAlphabet);
  const terms = resolveTerms(options);
  if (terms.length === 'all' && source.words && !secret && !deal)
    checkLength('With a length of "all", words', source.words.length, MOST_DEALT_WORDS, 'words');
  return {
    level: checkChoice('level', level, LEVELS),
    terms,
    seed: resolveSeed(seed),
    deal: deal === undefined ? null : checkFunction('deal', deal),
    ownAlphabet,
    source() {
      const next = languageNow();
      if (next !== source.language) source = sourceIn(check(next), options, ownAlphabet);
      return source;
    },
  };
}
