import type { HangmanEvent, HangmanState } from '@minado/core/hangman';
import type { HangmanLabels } from './labels.js';

export const isSeparator = (place: string | null): boolean =>
  place !== null && !/\p{L}/u.test(place);

export function describeWord(pattern: readonly (string | null)[], text: HangmanLabels): string {
  const names: Record<string, string> = { ' ': text.space, '-': text.hyphen };
  const places = pattern.map((place) => (place === null ? text.blank : (names[place] ?? place)));
  return text.word(pattern.filter((place) => !isSeparator(place)).length, places.join(', '));
}

/** The line under the word. */
export function messageOf(state: HangmanState, text: HangmanLabels): string {
  const { status, ending, answer, lastGuess } = state;
  // A server may keep a lost word's letters from those who share it.
  const missed = (word: string): string =>
    word.includes('?') ? text.keptSecret : text.hanged(word);
  if (status === 'ready') return state.error ? text.dealFailed : text.welcome;
  if (status === 'dealing') return text.dealing;
  if (ending && state.wordsLost.length > (ending === 'hanged' ? 1 : 0)) {
    const tally = text.tally(state.wordsWon.length, state.wordNumber);
    return state.solved || answer === null ? tally : `${missed(answer)} ${tally}`;
  }
  if (ending === 'completed') return text.completed;
  if (ending === 'stopped') return text.stopped(state.wordsWon.length);
  if (answer !== null) return state.solved ? text.solved(answer) : missed(answer);
  if (!lastGuess) return text.prompt;
  const { letter, outcome, places } = lastGuess;
  if (outcome === 'repeat') return text.repeat(letter);
  return outcome === 'hit' ? text.hit(letter, places) : text.miss(letter, state.missesLeft);
}

/** What a screen reader is told: the message, and whatever else a glance would have shown. */
export function describeEvent({ state, move }: HangmanEvent, text: HangmanLabels): string {
  const message = messageOf(state, text);
  const word = describeWord(state.pattern, text);
  if (move?.type === 'start' || move?.type === 'next') {
    const clue = state.clue ? [text.clue(state.clue)] : [];
    return [text.progress(state.wordNumber, state.wordCount), ...clue, word].join('. ');
  }
  if (state.status === 'lost') return `${text.lost}. ${message} ${text.points(state.points)}`;
  if (state.answer !== null) return `${message} ${text.points(state.points)}`;
  return state.lastGuess?.outcome === 'hit' ? `${message} ${word}` : message;
}
