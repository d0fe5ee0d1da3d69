import { invalid } from '../common/errors.js';
import { type Alphabet, isLetter, keyOf, placesOf } from './letters.js';
import type { Terms } from './options.js';
import type { DealtWord } from './secret.js';
import type { Guess, MatchState, WordState } from './types.js';

const WORD_BONUS = 2;
const MISS_POINTS = -1;
const NONE: readonly string[] = Object.freeze([]);

const append = (list: readonly string[], item: string): readonly string[] =>
  Object.freeze(list.concat(item));

const blankWord = ({ misses }: Terms): WordState => ({
  pattern: NONE,
  clue: null,
  shown: NONE,
  hits: NONE,
  misses: NONE,
  missesLeft: misses,
  solved: false,
  answer: null,
  lastGuess: null,
});

export const waitingMatch = (alphabet: Alphabet, terms: Terms): MatchState => ({
  ...blankWord(terms),
  wordNumber: 0,
  wordCount: 0,
  wordsWon: NONE,
  wordsLost: NONE,
  points: 0,
  alphabet,
  ending: null,
});

function patternOf(
  word: string,
  known: readonly string[],
  alphabet: Alphabet,
): WordState['pattern'] {
  const isShown = (place: string): boolean =>
    !isLetter(place) || known.includes(keyOf(place, alphabet));
  return Object.freeze(placesOf(word).map((place) => (isShown(place) ? place : null)));
}

export function nextWord(
  match: MatchState,
  secret: readonly DealtWord[],
  terms: Terms,
): MatchState {
  const { word, clue = null, shown: letters } = secret[match.wordNumber]!;
  const shown = Object.freeze([...letters]);
  return {
    ...match,
    ...blankWord(terms),
    ...{ wordNumber: match.wordNumber + 1, wordCount: secret.length },
    ...{ pattern: patternOf(word, shown, match.alphabet), clue, shown },
  };
}

/** Playing on, a match can reach its end with no word won, and that is no win. */
export function endMatch(match: MatchState, ending: 'completed' | 'stopped'): MatchState {
  return { ...match, ending: match.wordsWon.length > 0 ? ending : 'hanged' };
}

export function guessLetter(
  match: MatchState,
  word: string,
  letter: string,
  terms: Terms,
): MatchState {
  const { alphabet, shown, hits, misses } = match;
  if (!alphabet.includes(letter)) {
    throw invalid('invalid-guess', 'A guess', `one of the letters ${alphabet.join('')}`, letter);
  }
  const scored = (outcome: Guess['outcome'], places: number, points: number): MatchState => ({
    ...match,
    points: match.points + points,
    lastGuess: Object.freeze({ letter, outcome, places, points }),
  });
  const finished = (after: MatchState): MatchState =>
    match.wordNumber === match.wordCount ? endMatch(after, 'completed') : after;
  if ([...shown, ...hits, ...misses].includes(letter)) return scored('repeat', 0, 0);

  const pattern = patternOf(word, [...shown, ...hits, letter], alphabet);
  const places = pattern.filter((place, i) => place !== match.pattern[i]).length;
  if (places === 0) {
    const missesLeft = match.missesLeft - 1;
    const missed = {
      ...scored('miss', 0, MISS_POINTS),
      misses: append(misses, letter),
      missesLeft,
    };
    if (missesLeft > 0) return missed;
    const failed = { ...missed, answer: word, wordsLost: append(match.wordsLost, word) };
    return terms.playOn ? finished(failed) : { ...failed, ending: 'hanged' };
  }

  const found = { hits: append(hits, letter), pattern };
  if (pattern.includes(null)) return { ...scored('hit', places, places), ...found };
  return finished({
    ...scored('hit', places, places + WORD_BONUS),
    ...found,
    solved: true,
    answer: word,
    wordsWon: append(match.wordsWon, word),
  });
}
