import type { BoardView, Point } from '@minado/core';
import type { Hint } from '@minado/core/solver';
import { useEffect, useSyncExternalStore } from 'react';
import { storePerGame, useSteadyView } from '../../game/identity.js';
import { takes } from '../../game/view.js';
import { stopAll } from '../../ui/cleanup.js';
import { isLive, isUnderWay } from '../input/press.js';
import { loadSolver } from './loading.js';

export interface HintState {
  /** `ready` with no `hint` means that the game has not begun, so any cell will do. */
  readonly status: 'idle' | 'thinking' | 'ready' | 'failed';
  readonly hint: Hint | null;
  /** Whether the hint answers `explain`. */
  readonly isAboutCell?: boolean;
}

/** What `useHint` returns. */
export interface HintControls extends HintState {
  /** Asks for a hint, which any `Board` of the game then shows until the next move. */
  request(): void;
  /** Shows why one covered cell is safe or a mine, or else its chance. It counts as a hint. */
  explain(cell: Point): void;
  /** Takes the hint off the board. */
  dismiss(): void;
}

const IDLE: HintState = { status: 'idle', hint: null };
const hintOf = storePerGame<HintState>(IDLE);

export function requestHint(game: BoardView, about?: Point): void {
  const store = hintOf(game);
  const state = game.getState();
  if (!takes(game, 'assist') || (store.get().status === 'thinking' && !about)) return;
  // After a failed deal, its own message says what to do.
  if (!isLive(game) || state.error) return;
  const show = (hint: Hint | null): void =>
    store.set({ status: 'ready', hint, ...(about && { isAboutCell: true }) });
  if (!isUnderWay(state)) {
    show(null);
    return;
  }

  // A store ignores an equal value, and an earlier question must hear that it is dropped.
  store.set(IDLE);
  store.set({ ...IDLE, status: 'thinking' });
  // Any later state means that the question was answered or dismissed.
  const controller = new AbortController();
  const unsubscribe = store.subscribe(() => {
    unsubscribe();
    controller.abort();
  });
  loadSolver()
    .then(({ help }) => help('hint', game, controller.signal, show, about))
    .catch((cause) => {
      console.error(cause);
      store.set({ ...IDLE, status: 'failed' });
    });
}

/** The simplest next step, on request. A hint marks the game as assisted. */
export function useHint(given: BoardView): HintControls {
  const game = useSteadyView(given);
  const { subscribe, get, set } = hintOf(game);
  useEffect(() => {
    const dismiss = (): void => set(IDLE);
    return stopAll(
      game.subscribe(({ move }) => move?.type !== 'assist' && dismiss()),
      dismiss,
    );
  }, [game, set]);
  return {
    ...useSyncExternalStore(subscribe, get, () => IDLE),
    request: () => requestHint(game),
    explain: ({ x, y }) => requestHint(game, { x, y }),
    dismiss: () => set(IDLE),
  };
}
