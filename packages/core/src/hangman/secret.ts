import { checkLength } from '../common/checkLength.js';
import { invalid, MinadoError, quote } from '../common/errors.js';
import type { Level } from '../common/levels.js';
import type { Seed } from '../common/random.js';
import { alphabetFor, alphabetOfLanguage } from './alphabets.js';
import { type Alphabet, hasDottedI, isLetter, keyOf, keysOf, placesOf } from './letters.js';
import { MOST_DEALT_WORDS } from './presets.js';
import { checkClue, checkWord } from './wordList.js';

/** One of the words that a match was dealt. */
export interface DealtWord {
  readonly word: string;
  /** The letters that show from the start, such as `'RT'`. */
  readonly shown: string;
  readonly clue?: string;
}

/** A match's words, in the order of play. A word with no `shown` starts blank. */
export type Secret = readonly (string | (Pick<DealtWord, 'word'> & Partial<DealtWord>))[];

/** The match that a game asks its `deal` function for. */
export interface DealRequest {
  readonly level: Level;
  readonly language: string;
  /** The game's `length`, if it was given one. */
  readonly length?: number | 'all';
  /** Differs on each restart, and repeats for games created with the same seed. */
  readonly seed: Seed;
  /** Aborts when the game is restarted before the answer arrives. */
  readonly signal: AbortSignal;
}

/** A `deal` function's answer. */
export interface DealResult {
  readonly secret: Secret;
  /** Any JSON value. It is saved with the match, and `game.meta()` returns it. */
  readonly meta?: unknown;
}

/** Supplies the words when a match starts, at once or later. */
export type Deal = (request: DealRequest) => DealResult | PromiseLike<DealResult>;

/** A deal that has been checked. */
export interface Dealt {
  readonly secret: readonly DealtWord[];
  readonly language: string;
  readonly alphabet: Alphabet;
  readonly meta?: unknown;
  /** Whether the player may know the words, from a list of their own or an earlier try. */
  readonly isKnown?: boolean;
}

type Entry = Pick<DealtWord, 'word'> & Partial<DealtWord>;

/** Checks a secret's words and clues. What they show can be checked only against an alphabet. */
export function checkWords(secret: Secret, isDotted = false): Entry[] {
  if (!Array.isArray(secret) || secret.length === 0) {
    throw invalid('invalid-option', 'secret', 'a list of at least one word', secret);
  }
  checkLength('secret', secret.length, MOST_DEALT_WORDS, 'words');
  const seen = new Set<string>();
  return Array.from(secret as Secret, (entry, i): Entry => {
    const name = `secret[${i}]`;
    const given = typeof entry === 'object' && entry ? entry : { word: entry };
    const word = checkWord(name, given.word, isDotted);
    if (seen.has(word)) {
      throw new MinadoError('invalid-option', `${name} repeats ${quote(word)}; a match cannot.`);
    }
    seen.add(word);
    return { word, shown: given.shown, ...checkClue(`${name}.clue`, given.clue) };
  });
}

function checkShown(name: string, { word, shown }: Entry, alphabet: Alphabet): string {
  const keys = keysOf(word, alphabet);
  const letters = typeof (shown ?? '') === 'string' ? placesOf(shown ?? '') : ['?'];
  // A letter that is written without its accent shows the accented one, if the word has only that.
  const keyIn = (key: string): string =>
    keys.includes(key) ? key : (keys.find((each) => each.normalize('NFD')[0] === key) ?? key);
  const given = new Set(
    letters.map((letter) => (isLetter(letter) ? keyIn(keyOf(letter, alphabet)) : letter)),
  );
  if (given.size < keys.length && [...given].every((key) => keys.includes(key)))
    return [...given].join('');
  throw invalid('invalid-option', name, "some of the word's letters, but not all", shown);
}

export function checkDealtWords(words: readonly Entry[], alphabet: Alphabet): readonly DealtWord[] {
  const dealt = words.map((entry, i) =>
    Object.freeze({ ...entry, shown: checkShown(`secret[${i}].shown`, entry, alphabet) }),
  );
  return Object.freeze(dealt);
}

export function checkSecret(secret: Secret, language: string, own: Alphabet | null): Dealt {
  const words = checkWords(secret, hasDottedI(own ?? alphabetOfLanguage(language)));
  const alphabet = alphabetFor(words, language, own);
  return { language, alphabet, secret: checkDealtWords(words, alphabet) };
}
