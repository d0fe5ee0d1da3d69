import { useSyncExternalStore } from 'react';
import { storePer } from '../../ui/store.js';
import type { AnyGame } from './handle.js';
import type { StorageOptions } from './storage.js';

/** Waits for the player to agree that the game in play may be given up. */
export interface Question {
  /** Goes ahead if the player agrees, and closes the question either way. */
  answer(isAgreed: boolean): void;
}

export const questionOf = storePer<object, Question | null>(null);
/** The games that a session keeps, each with where it is kept. */
export const keptGames = new WeakMap<object, () => StorageOptions>();

/** Hangman's `start` only shows the first word. */
export function hasProgress(game: AnyGame): boolean {
  return game.getState().status === 'playing' && game.moves().some(({ type }) => type !== 'start');
}

/** Calls `proceed` at once if no progress would be lost, and otherwise once the player agrees. */
export function askFirst(game: AnyGame, proceed: () => void): void {
  const question = questionOf(game);
  question.set(null);
  if (!hasProgress(game)) {
    proceed();
    return;
  }
  question.set({
    answer(isAgreed) {
      question.set(null);
      if (isAgreed) proceed();
    },
  });
}

/** What F2 does in a word game. One that is not kept would not outlast a reload either. */
export function restartWithCare(game: AnyGame): void {
  if (keptGames.has(game)) askFirst(game, game.restart);
  else game.restart();
}

export function useQuestion(game: object): Question | null {
  const { subscribe, get } = questionOf(game);
  return useSyncExternalStore(subscribe, get, () => null);
}
