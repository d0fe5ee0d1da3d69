import { invalid, MinadoError, quote } from '../common/errors.js';
import type { Level } from '../common/levels.js';
import type { Seed } from '../common/random.js';
import { checkLength } from '../common/text.js';
import { keyOf, keysOf, placesOf } from './letters.js';
import { checkClue, checkWord, type Language } from './wordList.js';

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
  readonly language: Language;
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
  readonly language: Language;
  readonly meta?: unknown;
  /** Whether the player may know the words, from a list of their own or an earlier try. */
  readonly isKnown?: boolean;
}

const MAX_DEALT_WORDS = 100;

function checkShown(name: string, word: string, shown: unknown): string {
  const keys = keysOf(word);
  if (typeof shown === 'string') {
    const given = new Set(placesOf(shown).map((letter) => keyOf(letter) ?? letter));
    if (given.size < keys.length && [...given].every((key) => keys.includes(key))) {
      return [...given].join('');
    }
  }
  throw invalid('invalid-option', name, "some of the word's letters, but not all", shown);
}

export function checkSecret(secret: Secret): readonly DealtWord[] {
  if (!Array.isArray(secret) || secret.length === 0) {
    throw invalid('invalid-option', 'secret', 'a list of at least one word', secret);
  }
  checkLength('secret', secret.length, MAX_DEALT_WORDS, 'words');
  const seen = new Set<string>();
  const words = Array.from(secret as Secret, (entry, i): DealtWord => {
    const name = `secret[${i}]`;
    const given = typeof entry === 'object' && entry ? entry : { word: entry };
    const word = checkWord(name, given.word);
    if (seen.has(word)) {
      throw new MinadoError('invalid-option', `${name} repeats ${quote(word)}; a match cannot.`);
    }
    seen.add(word);
    const shown = checkShown(`${name}.shown`, word, given.shown ?? '');
    return Object.freeze({ word, shown, ...checkClue(`${name}.clue`, given.clue) });
  });
  return Object.freeze(words);
}
