import type { BoardView, GameState, Point } from '@minado/core';
import { useCallback, useSyncExternalStore } from 'react';
import { stopAll } from '../../ui/cleanup.js';
import { storePer } from '../../ui/store.js';
import { isPlayable } from './play.js';

/** The cells under a held press, none if it has left the board; null when nothing is held. */
export type Press = readonly Point[] | null;

export const pressOf = storePer<BoardView, Press>(null);

/** Whether a press sinks cells, which it also does in a replay. */
export function isPressable(game: BoardView): boolean {
  const { status, paused } = game.getState();
  return !paused && (status === 'ready' || status === 'playing');
}

/** Whether the board takes moves. */
export const isLive = (game: BoardView): boolean => isPlayable(game) && isPressable(game);

/** Whether a game has numbers to reason from, and has not ended. */
export function isUnderWay({ status, position }: GameState): boolean {
  return status === 'playing' || (status === 'ready' && /\d/.test(String(position)));
}

/** Reads a value that depends on a game and on the press on it. */
export function usePressedGame<T extends string>(game: BoardView, read: () => T): T {
  const subscribe = useCallback(
    (listener: () => void) => stopAll(game.subscribe(listener), pressOf(game).subscribe(listener)),
    [game],
  );
  return useSyncExternalStore(subscribe, read, read);
}
