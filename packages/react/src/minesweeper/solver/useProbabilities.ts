import type { Game } from '@minado/core';
import type { Analysis } from '@minado/core/solver';
import { useEffect, useMemo, useSyncExternalStore } from 'react';
import { holdWorker } from './lease.js';

/** Reports each position's analysis, and null the moment that it goes stale. */
function follow(game: Game, report: (analysis: Analysis | null) => void): () => void {
  let controller: AbortController | undefined;

  function update(): void {
    controller?.abort();
    report(null);
    const { status, paused } = game.getState();
    if (status !== 'playing' || paused) return;
    controller = new AbortController();
    const { signal } = controller;
    import('./client.js')
      .then(({ help }) => help('analyze', game, signal, report))
      .catch(console.error);
  }

  // Marks prove nothing, so they change no chance.
  const unsubscribe = game.subscribe(
    ({ move }) => move?.type !== 'mark' && move?.type !== 'assist' && update(),
  );
  update();
  return () => {
    unsubscribe();
    controller?.abort();
    report(null);
  };
}

/**
 * Each cell's chance of a mine, kept up to date while the game is in play, and otherwise null. It
 * marks the game as assisted.
 */
export function useProbabilities(game: Game, enabled = true): Analysis | null {
  useEffect(() => (enabled ? holdWorker() : undefined), [enabled]);
  const { subscribe, read } = useMemo(() => {
    let latest: Analysis | null = null;
    return {
      read: (): Analysis | null => latest,
      subscribe(listener: () => void): () => void {
        if (!enabled) return () => {};
        return follow(game, (analysis) => {
          latest = analysis;
          listener();
        });
      },
    };
  }, [game, enabled]);
  return useSyncExternalStore(subscribe, read, read);
}
