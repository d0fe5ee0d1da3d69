import type { BoardView } from '@minado/core';
import type { Analysis } from '@minado/core/solver';
import { useEffect, useMemo, useSyncExternalStore } from 'react';
import { useSteadyView } from '../../game/identity.js';
import { useLoaded } from '../../ui/useLoaded.js';
import { loadSolver } from './loading.js';

type Solver = typeof import('./client.js');

/** Reports each position's analysis, and null the moment that it goes stale. */
function follow(
  game: BoardView,
  { help, isUnderWay }: Solver,
  report: (analysis: Analysis | null) => void,
): () => void {
  let controller: AbortController | undefined;

  function update(): void {
    controller?.abort();
    report(null);
    const state = game.getState();
    if (!isUnderWay(state) || state.paused) return;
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

/**
 * Each cell's chance of a mine, kept up to date while the game is in play, and otherwise null. It
 * marks the game as assisted.
 */
export function useProbabilities(game: BoardView, enabled = true): Analysis | null {
  const view = useSteadyView(game);
  const solver = useLoaded(loadSolver, enabled);
  useEffect(() => solver?.holdWorker(), [solver]);
  const { subscribe, read } = useMemo(() => {
    let latest: Analysis | null = null;
    return {
      read: (): Analysis | null => latest,
      subscribe(listener: () => void): () => void {
        if (!solver) return () => {};
        return follow(view, solver, (analysis) => {
          latest = analysis;
          listener();
        });
      },
    };
  }, [view, solver]);
  return useSyncExternalStore(subscribe, read, read);
}
