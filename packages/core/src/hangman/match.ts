import { invalid } from '../common/errors.js';
import { alphabetOf, keyOf, LATIN_ALPHABET, placesOf } from './letters.js';
import { limits } from './presets.js';

import type { DealtWord } from './secret.js';
import type { Guess, MatchState, WordState } from './types.js';

const WORD_BONUS = 2;
const MISS_POINTS = -1;
const NONE: readonly string[] = Object.freeze([]);

const append = (list: readonly string[], item: string): readonly string[] =>
  Object.freeze([...list, item]);

export const NO_MATCH: MatchState = {
  pattern: NONE,
  clue: null,
  shown: NONE,
  hits: NONE,
  misses: NONE,
  missesLeft: limits.misses,
  solved: false,
  answer: null,
  lastGuess: null,
  wordNumber: 0,
  wordCount: 0,
  wordsWon: NONE,
  points: 0,
  alphabet: LATIN_ALPHABET,
  ending: null,
};

function patternOf(word: string, known: readonly string[]): WordState['pattern'] {
  return Object.freeze(
    placesOf(word).map((place) => {
      const key = keyOf(place);
      return key === null || known.includes(key) ? place : null;
    }),
  );
}

export function startMatch(secret: readonly DealtWord[]): MatchState {
  const alphabet = alphabetOf(secret.map(({ word }) => word));
  return nextWord({ ...NO_MATCH, wordCount: secret.length, alphabet }, secret);
}

export function nextWord(match: MatchState, secret: readonly DealtWord[]): MatchState {
  const { wordNumber, wordCount, wordsWon, points, alphabet } = match;
  const { word, clue = null, shown: letters } = secret[wordNumber]!;
  const shown = Object.freeze([...letters]);
  return {
    ...NO_MATCH,
    ...{ wordNumber: wordNumber + 1, wordCount, wordsWon, points, alphabet },
    ...{ pattern: patternOf(word, shown), clue, shown },
  };
}

export function checkLetter(letter: unknown): string {
  const key = typeof letter === 'string' ? keyOf(letter.normalize('NFC')) : null;
  if (key === null) throw invalid('invalid-guess', 'A guess', 'one letter', letter);
  return key;
}

export function guessLetter(match: MatchState, word: string, letter: string): MatchState {
  const { alphabet, shown, hits, misses } = match;
  if (!alphabet.includes(letter)) {
    throw invalid('invalid-guess', 'A guess', `one of the letters ${alphabet.join('')}`, letter);
  }
  const scored = (outcome: Guess['outcome'], places: number, points: number): MatchState => ({
    ...match,
    points: match.points + points,
    lastGuess: Object.freeze({ letter, outcome, places, points }),
  });
  if ([...shown, ...hits, ...misses].includes(letter)) return scored('repeat', 0, 0);

  const places = placesOf(word).filter((place) => keyOf(place) === letter).length;
  if (places === 0) {
    const missesLeft = match.missesLeft - 1;
    const missed = {
      ...scored('miss', 0, MISS_POINTS),
      misses: append(misses, letter),
      missesLeft,
    };
    return missesLeft > 0 ? missed : { ...missed, answer: word, ending: 'hanged' };
  }

  const found = {
    hits: append(hits, letter),
    pattern: patternOf(word, [...shown, ...hits, letter]),
  };
  if (found.pattern.includes(null)) return { ...scored('hit', places, places), ...found };
  return {
    ...scored('hit', places, places + WORD_BONUS),
    ...found,
    solved: true,
    answer: word,
    wordsWon: append(match.wordsWon, word),
    ending: match.wordNumber === match.wordCount ? 'completed' : null,
  };
}
