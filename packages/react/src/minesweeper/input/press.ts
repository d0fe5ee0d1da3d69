import type { Game, Point } from '@minado/core';
import { useCallback, useSyncExternalStore } from 'react';
import { createStore, type Store } from '../../common/store.js';

/** The cells under a held press, none if it has left the board; null when nothing is held. */
export type Press = readonly Point[] | null;

// Kept by game and not in a context, so that a face can sit anywhere in a custom layout.
const presses = new WeakMap<Game, Store<Press>>();

export function pressOf(game: Game): Store<Press> {
  const press = presses.get(game) ?? createStore<Press>(null);
  presses.set(game, press);
  return press;
}

/** Whether the board takes moves. */
export function isLive(game: Game): boolean {
  const { status, paused } = game.getState();
  return !paused && (status === 'ready' || status === 'playing');
}

/** Reads a value that depends on a game and on the press on it. */
export function usePressedGame<T extends string>(game: Game, read: () => T): T {
  const subscribe = useCallback(
    (listener: () => void) => {
      const stops = [game.subscribe(listener), pressOf(game).subscribe(listener)];
      return () => {
        for (const stop of stops) stop();
      };
    },
    [game],
  );
  return useSyncExternalStore(subscribe, read, read);
}
