import type { BoardView, Point } from '@minado/core';
import { useEffect, useSyncExternalStore } from 'react';
import { useSteadyView } from '../../game/identity.js';
import { takes } from '../../game/view.js';
import { stopAll } from '../../ui/cleanup.js';
import { isLive } from '../input/press.js';
import { type HintState, hintOf, IDLE } from './hintState.js';
import { loadSolver } from './loading.js';

/** What `useHint` returns. */
export interface HintControls extends HintState {
  /** Asks for a hint, which any `Board` of the game then shows until the next move. */
  request(): void;
  /** Shows why one covered cell is safe or a mine, or else its chance. It counts as a hint. */
  explain(cell: Point): void;
  /** Takes the hint off the board. */
  dismiss(): void;
}

export function requestHint(game: BoardView, about?: Point): void {
  const { get, set } = hintOf(game);
  // After a failed deal, its own message says what to do.
  if (!takes(game, 'assist') || !isLive(game) || game.getState().error) return;
  if (get().status === 'thinking' && !about) return;
  // A store ignores an equal value, and an earlier question must hear that it is dropped.
  const asked: HintState = { ...IDLE, status: 'thinking' };
  set(IDLE);
  set(asked);
  loadSolver()
    .then(({ answerHint }) => (get() === asked ? answerHint(game, about) : undefined))
    .catch((cause) => {
      console.error(cause);
      set({ ...IDLE, status: 'failed' });
    });
}

/** The simplest next step, on request. A hint marks the game as assisted. */
export function useHint(game: BoardView): HintControls {
  const view = useSteadyView(game);
  const { subscribe, get, set } = hintOf(view);
  useEffect(() => {
    const dismiss = (): void => set(IDLE);
    return stopAll(
      view.subscribe(({ move }) => move?.type !== 'assist' && dismiss()),
      dismiss,
    );
  }, [view, set]);
  return {
    ...useSyncExternalStore(subscribe, get, () => IDLE),
    request: () => requestHint(view),
    explain: ({ x, y }) => requestHint(view, { x, y }),
    dismiss: () => set(IDLE),
  };
}
