import { useSyncExternalStore } from 'react';
import { storePerGame } from '../identity.js';
import { type AnyState, type AnyView, restart, takes } from '../view.js';
import type { StorageOptions } from './storage.js';

/** Waits for the player to agree that the game in play may be given up. */
export interface Question {
  /** Goes ahead if the player agrees, and closes the question either way. */
  answer(isAgreed: boolean): void;
}

export const questionOf = storePerGame<Question | null>(null);
/** Where a session keeps a game, if one does. */
export const storageOf = storePerGame<(() => StorageOptions) | null>(null);

/** A match of Hangman is in play from its start, which only shows the first word. */
export function hasProgress(game: AnyView): boolean {
  const state: AnyState & { wordNumber?: number; lastGuess?: unknown } = game.getState();
  return state.status === 'playing' && (state.wordNumber !== 1 || state.lastGuess !== null);
}

/** Calls `proceed` at once if no progress would be lost, and otherwise once the player agrees. */
export function askFirst(game: AnyView, proceed: () => void): void {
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

/** What F2 does in a word game. One that nothing keeps would not outlast a reload either. */
export function restartWithCare(game: AnyView): void {
  const isKept = storageOf(game).get() ?? game.getState().server;
  if (isKept && takes(game, 'restart')) askFirst(game, () => restart(game));
  else restart(game);
}

export function useQuestion(game: AnyView): Question | null {
  const { subscribe, get } = questionOf(game);
  return useSyncExternalStore(subscribe, get, () => null);
}
