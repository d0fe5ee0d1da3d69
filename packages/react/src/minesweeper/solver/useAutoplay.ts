import type { Game } from '@minado/core';
import type { Hint } from '@minado/core/solver';
import { useEffect } from 'react';
import { stopAll } from '../../common/cleanup.js';
import { isLive } from '../input/press.js';
import { holdWorker } from './lease.js';
import { loadSolver } from './loadSolver.js';

const PAUSE_BETWEEN_MOVES_MS = 120;

function take(game: Game, step: Hint | null): void {
  const cell = game.getState().start ?? step;
  if (!cell) return;
  const needsMark = step?.action === 'flag' || game.cellAt(cell.x, cell.y) === 'flag';
  game[needsMark ? 'mark' : 'reveal'](cell.x, cell.y);
}

/** Lets the solver play a game, a move at a time, as an assisted game. It waits out a pause. */
export function useAutoplay(game: Game, enabled = true): void {
  useEffect(() => {
    if (!enabled) return;
    let timer: ReturnType<typeof setTimeout> | undefined;
    let controller: AbortController | undefined;

    function cancelMove(): void {
      clearTimeout(timer);
      controller?.abort();
    }

    function planMove(): void {
      cancelMove();
      // After a failed deal, another reveal would only fail again.
      if (!isLive(game) || game.getState().error) return;
      controller = new AbortController();
      const { signal } = controller;
      timer = setTimeout(() => {
        loadSolver()
          .then(({ help }) => help('hint', game, signal, (step) => take(game, step)))
          .catch(console.error);
      }, PAUSE_BETWEEN_MOVES_MS);
    }

    planMove();
    return stopAll(
      cancelMove,
      game.subscribe(({ move }) => move?.type !== 'assist' && planMove()),
      holdWorker(),
    );
  }, [game, enabled]);
}
