import type { Level } from '../common/levels.js';

/** What a level deals. */
export interface Preset {
  /** How many words a match has, if the list is long enough. */
  readonly words: number;
  /** How many of them are rarer than the list's mean. The rest are more frequent. */
  readonly rare: number;
  /** What each word shows at its start: a consonant for every five letters, one vowel, or nothing. */
  readonly shows: 'consonants' | 'vowel' | 'nothing';
}

/** The three levels. */
export const presets: Readonly<Record<Level, Preset>> = Object.freeze({
  easy: Object.freeze({ words: 10, rare: 0, shows: 'consonants' }),
  medium: Object.freeze({ words: 20, rare: 7, shows: 'vowel' }),
  hard: Object.freeze({ words: 30, rare: 23, shows: 'nothing' }),
});

export const MOST_MISSES = 20;
export const MOST_DEALT_WORDS = 10_000;

/** The misses that lose a word by default, the most words in a list, and the largest file that is read, in bytes. */
export const limits: Readonly<Record<'misses' | 'listLength' | 'fileSize', number>> = Object.freeze(
  {
    misses: 6,
    listLength: 250_000,
    fileSize: 10_000_000,
  },
);
