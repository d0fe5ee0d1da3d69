import type { Game } from '@minado/core';
import type { Hint } from '@minado/core/solver';
import { useEffect, useSyncExternalStore } from 'react';
import { createStore, type Store } from '../../common/store.js';

export interface HintState {
  /** `shown` with no `hint` means that the game has not begun, so any cell will do. */
  readonly status: 'idle' | 'thinking' | 'shown' | 'failed';
  readonly hint: Hint | null;
}

/** A game's hint, and the way to ask for one. */
export interface HintHandle extends HintState {
  /** Asks for a hint, which any `Board` of the game then shows until the next move. */
  request(): void;
}

interface Hints extends Store<HintState> {
  request(): void;
  dismiss(): void;
}

const IDLE: HintState = { status: 'idle', hint: null };
const hintsByGame = new WeakMap<Game, Hints>();

function createHints(game: Game): Hints {
  const store = createStore(IDLE);
  let abandon: (() => void) | undefined;

  function dismiss(): void {
    abandon?.();
    store.set(IDLE);
  }

  function request(): void {
    const { status, paused } = game.getState();
    if (paused || (status !== 'ready' && status !== 'playing')) return;
    dismiss();
    const controller = new AbortController();
    const { signal } = controller;
    const unsubscribe = game.subscribe(({ move }) => move?.type !== 'assist' && dismiss());
    abandon = () => {
      unsubscribe();
      controller.abort();
    };

    store.set({ status: status === 'ready' ? 'shown' : 'thinking', hint: null });
    if (status === 'ready') return;
    import('./client.js')
      .then(({ help }) =>
        help('hint', game, signal, (hint) => store.set({ status: 'shown', hint })),
      )
      .catch((error) => {
        console.error(error);
        if (!signal.aborted) store.set({ status: 'failed', hint: null });
      });
  }

  return { ...store, request, dismiss };
}

export function hintsOf(game: Game): Hints {
  const hints = hintsByGame.get(game) ?? createHints(game);
  hintsByGame.set(game, hints);
  return hints;
}

/** The simplest next step, on request. A hint marks the game as assisted. */
export function useHint(game: Game): HintHandle {
  const { subscribe, get, request, dismiss } = hintsOf(game);
  useEffect(() => dismiss, [dismiss]);
  return { ...useSyncExternalStore(subscribe, get, () => IDLE), request };
}
