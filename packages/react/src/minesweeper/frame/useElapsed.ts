import type { BoardView } from '@minado/core';
import { useCallback, useSyncExternalStore } from 'react';

const SECOND = 1000;

export function isRunning(game: BoardView): boolean {
  const { status, paused } = game.getState();
  return status === 'playing' && !paused;
}

/** Calls back on each change to the game, and as each second of play ends. */
function subscribeToClock(game: BoardView, listener: () => void): () => void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  const update = (): void => {
    clearTimeout(timer);
    if (isRunning(game)) timer = setTimeout(update, SECOND - (game.elapsed() % SECOND));
    listener();
  };
  const unsubscribe = game.subscribe(update);
  update();
  return () => {
    clearTimeout(timer);
    unsubscribe();
  };
}

/**
 * Milliseconds since the first reveal. While the clock runs it moves in whole seconds, so the
 * component renders once a second; once the clock stops it is exact.
 */
export function useElapsed(game: BoardView): number {
  const subscribe = useCallback((listener: () => void) => subscribeToClock(game, listener), [game]);
  const read = (): number => {
    const elapsed = game.elapsed();
    return isRunning(game) ? elapsed - (elapsed % SECOND) : elapsed;
  };
  // A running clock reads differently on the server and in the browser.
  return useSyncExternalStore(subscribe, read, () => (isRunning(game) ? 0 : read()));
}
