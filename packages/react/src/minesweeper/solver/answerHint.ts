import type { Game } from '@minado/core';
import type { Hint } from '@minado/core/solver';
import type { Store } from '../../common/store.js';

import { help } from './client.js';

export interface HintState {
  /** `ready` with no `hint` means that the game has not begun, so any cell will do. */
  readonly status: 'idle' | 'thinking' | 'ready' | 'failed';
  readonly hint: Hint | null;
}

/** Answers a request that is `thinking`, unless it is dismissed first. */
export function answerHint(game: Game, store: Store<HintState>): Promise<void> | undefined {
  if (store.get().status !== 'thinking') return;
  const controller = new AbortController();
  const show = (hint: Hint | null): void => store.set({ status: 'ready', hint });
  const { status, error } = game.getState();
  // After a failed deal, its own message says what to do.
  if (error) return void store.set({ status: 'idle', hint: null });
  if (status === 'ready') return void show(null);

  const unsubscribe = store.subscribe(() => {
    unsubscribe();
    controller.abort();
  });
  return help('hint', game, controller.signal, show);
}
