import type { Game } from '@minado/core';
import type { Analysis } from '@minado/core/solver';
import { useEffect, useMemo, useSyncExternalStore } from 'react';
import { holdWorker } from './lease.js';

type Help = typeof import('./client.js').help;

/** Reports each position's analysis, and null the moment that it goes stale. */
function follow(game: Game, help: Help, report: (analysis: Analysis | null) => void): () => void {
  let controller: AbortController | undefined;

  function update(): void {
    controller?.abort();
    report(null);
    const { status, paused } = game.getState();
    if (status !== 'playing' || paused) return;
    controller = new AbortController();
    help('analyze', game, controller.signal, report)?.catch(console.error);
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

/** Follows a game's analysis for as long as it is given the solver's `help`. */
export function useAnalysis(game: Game, help: Help | undefined): Analysis | null {
  useEffect(() => help && holdWorker(), [help]);
  const { subscribe, read } = useMemo(() => {
    let latest: Analysis | null = null;
    return {
      read: (): Analysis | null => latest,
      subscribe(listener: () => void): () => void {
        if (!help) return () => {};
        return follow(game, help, (analysis) => {
          latest = analysis;
          listener();
        });
      },
    };
  }, [game, help]);
  return useSyncExternalStore(subscribe, read, read);
}
