import type { GameStatus } from '@minado/core';
import { useEffect, useRef } from 'react';

type Event = Record<'state' | 'previous', { error: Error | null }>;

/** A host has no handle on a component's own game, and so no other way to learn why a deal failed. */
export function useLoggedDealErrors(game: {
  subscribe(listener: (event: Event) => void): () => void;
}): void {
  useEffect(
    () =>
      game.subscribe(({ state, previous }) => {
        if (state.error && state.error !== previous.error) console.error(state.error);
      }),
    [game],
  );
}

/** Aborts the pending deal of a word game that is no longer used. */
export function useAbandonedDeal(game: {
  getState(): { status: GameStatus };
  restart(): void;
}): void {
  const inUse = useRef<object | null>(null);
  useEffect(() => {
    inUse.current = game;
    return () => {
      inUse.current = null;
      // StrictMode runs this and then the effect again, and a restart would skip a seeded match.
      queueMicrotask(() => {
        if (inUse.current !== game && game.getState().status === 'dealing') game.restart();
      });
    };
  }, [game]);
}
