import type { BoardView } from '@minado/core';
import type { Hint } from '@minado/core/solver';
import { stopAll } from '../../ui/cleanup.js';
import { isLive } from '../input/press.js';
import { help, holdWorker } from './client.js';

const PAUSE_BETWEEN_MOVES_MS = 120;

function take(game: BoardView, step: Hint | null): void {
  const cell = game.getState().start ?? step;
  if (!cell) return;
  const needsMark = step?.action === 'flag' || game.cellAt(cell.x, cell.y) === 'flag';
  game.play?.({ type: needsMark ? 'mark' : 'reveal', x: cell.x, y: cell.y });
}

/** Plays a game until the returned function is called. */
export function autoplay(view: BoardView): () => void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  let controller: AbortController | undefined;

  function cancelMove(): void {
    clearTimeout(timer);
    controller?.abort();
  }

  function planMove(): void {
    cancelMove();
    // After a failed deal, another reveal would only fail again.
    if (!isLive(view) || view.getState().error) return;
    controller = new AbortController();
    const { signal } = controller;
    timer = setTimeout(() => {
      help('hint', view, signal, (step) => take(view, step))?.catch(console.error);
    }, PAUSE_BETWEEN_MOVES_MS);
  }

  planMove();
  return stopAll(
    cancelMove,
    view.subscribe(({ move }) => move?.type !== 'assist' && planMove()),
    holdWorker(),
  );
}
