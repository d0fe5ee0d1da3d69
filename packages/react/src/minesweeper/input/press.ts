import type { BoardView, Point } from '@minado/core';
import { useCallback, useSyncExternalStore } from 'react';
import { storePerGame } from '../../game/identity.js';
import { takes } from '../../game/view.js';
import { stopAll } from '../../ui/cleanup.js';

/** The cells under a held press, none if it has left the board; null when nothing is held. */
export type Press = readonly Point[] | null;

export const pressOf = storePerGame<Press>(null);

/** Whether a press sinks cells, which it also does in a replay. */
export function isPressable(game: BoardView): boolean {
  const { status, paused } = game.getState();
  return !paused && (status === 'ready' || status === 'playing');
}

/** Whether the board takes moves. */
export const isLive = (game: BoardView): boolean => takes(game, 'reveal') && isPressable(game);

/** Reads a value that depends on a game and on the press on it. */
export function usePressedGame<T extends string>(game: BoardView, read: () => T): T {
  const subscribe = useCallback(
    (listener: () => void) => stopAll(game.subscribe(listener), pressOf(game).subscribe(listener)),
    [game],
  );
  return useSyncExternalStore(subscribe, read, read);
}
