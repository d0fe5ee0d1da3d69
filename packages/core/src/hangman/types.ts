import type { Level } from '../common/levels.js';
import type { Seed } from '../common/random.js';
import type { Observable, StartOver, ViewEvent, ViewState } from '../runner/view.js';
import type { Deal, DealtWord, Secret } from './secret.js';
import type { Language, WordList } from './wordList.js';

/** The words come from `secret` if there is one, else `deal`, else `words`, else `language`. */
export interface HangmanOptions {
  /** `easy`, `medium` or `hard`. Default: `easy`. */
  level?: Level | undefined;
  /**
   * Picks the built-in list, `en` or `pt-BR`. With words of your own it is any tag, and picks the
   * alphabet. A function is asked again for each match. Default: `en`, or a component's `locale`.
   */
  language?: Language | (string & {}) | (() => string) | undefined;
  /** The keys in their order, such as `'AÁBCČ…'`, for a language whose alphabet Minado lacks. */
  alphabet?: string | readonly string[] | undefined;
  /** The misses that lose a word, from 1 to 20. Default: 6. */
  misses?: number | undefined;
  /** How many words a match has, or `all` of the list. Default: the level's. */
  length?: number | 'all' | undefined;
  /** Shows a failed word and goes on, where it would end the match. Default: false. */
  playOn?: boolean | undefined;
  /** Lets the player stop between words, and so win early. Default: true. */
  canStop?: boolean | undefined;
  /** A list of your own to deal from, such as `['apple', 'pear']` or the words of `parseWords`. */
  words?: WordList | undefined;
  /** The same seed, level and list deal the same match. Default: random. */
  seed?: Seed | undefined;
  /** The very words to play, in order. They repeat on every restart. */
  secret?: Secret | undefined;
  /** Supplies the words when a match starts, at once or as a promise. */
  deal?: Deal | undefined;
}

/** An entry in a match's log. */
export type HangmanMove =
  | { readonly type: 'start' | 'next' | 'stop' }
  | { readonly type: 'guess'; readonly letter: string };

/** What a guess did. */
export interface Guess {
  /** The key of `alphabet` that was tried. */
  readonly letter: string;
  readonly outcome: 'hit' | 'miss' | 'repeat';
  /** How many places it filled. */
  readonly places: number;
  /** What it added to the score, with the bonus if it finished the word. */
  readonly points: number;
}

/** The word being played, as its player sees it. Letters tried are keys of `alphabet`. */
export interface WordState {
  /** One entry a place: a letter with its accents, a space, a hyphen, or null for a blank. */
  readonly pattern: readonly (string | null)[];
  readonly clue: string | null;
  /** The letters that showed from the start. */
  readonly shown: readonly string[];
  readonly hits: readonly string[];
  readonly misses: readonly string[];
  readonly missesLeft: number;
  /** Whether the player has found the word. */
  readonly solved: boolean;
  /** The whole word, once it is solved or lost. While `playing`, the match then waits for `next` or `stop`. */
  readonly answer: string | null;
  readonly lastGuess: Guess | null;
}

/** The match, as its player sees it. */
export interface MatchState extends WordState {
  /** The word being played, counted from 1; 0 before the start. */
  readonly wordNumber: number;
  readonly wordCount: number;
  readonly wordsWon: readonly string[];
  readonly wordsLost: readonly string[];
  readonly points: number;
  /** Every letter that can be guessed in this match. */
  readonly alphabet: readonly string[];
  /** How the match ended. `completed` and `stopped` are won, and `hanged` is lost. */
  readonly ending: 'completed' | 'stopped' | 'hanged' | null;
}

/** A snapshot of a game. It never holds a letter that the player cannot see. */
export interface HangmanState extends ViewState<HangmanMove>, MatchState {
  readonly level: Level;
  readonly language: string;
  /** False for a host's own `words`, a retry, other rules, or a deal whose length or shown letters are not the level's. */
  readonly standard: boolean;
}

/** What a listener is told. A repeated letter changes `lastGuess`, but is no move. */
export type HangmanEvent = ViewEvent<HangmanState, HangmanMove>;

/** A game of Hangman as its player has it, with no way to the words. Components need no more. */
export interface HangmanView extends Observable<HangmanState, HangmanEvent> {
  /** Makes any move, such as `{ type: 'guess', letter: 'A' }` or `{ type: 'restart' }`. */
  play(move: HangmanMove | StartOver): void;
}

/** A game of Hangman. Its methods need no `this`, and a move that is out of turn does nothing. */
export interface HangmanGame extends HangmanView {
  /** Deals the words and shows the first. */
  start(): void;
  /** Tries a letter, in any case and with any accent that has no key of its own. One outside `alphabet` throws `invalid-guess`. */
  guess(letter: string): void;
  /** After a word, goes on to the next. */
  next(): void;
  /** After a word, ends the match. */
  stop(): void;
  /** Goes back to `ready`, for the next match in the seed's sequence. */
  restart(): void;
  /** The moves of this match so far. */
  moves(): HangmanMove[];
  /** The match's words, or null before they are dealt. */
  secret(): readonly DealtWord[] | null;
  /** Whatever `deal` gave as `meta`. */
  meta(): unknown;
}
