import type { Game } from '@minado/core';
import type { Hint } from '@minado/core/solver';
import type { Store } from '../../common/store.js';
import { isLive } from '../input/press.js';
import { help } from './client.js';

export interface HintState {
  /** `shown` with no `hint` means that the game has not begun, so any cell will do. */
  readonly status: 'idle' | 'thinking' | 'shown' | 'failed';
  readonly hint: Hint | null;
}

/** Answers a request that is `thinking`, and takes the answer away at the next move. */
export function answerHint(game: Game, store: Store<HintState>): Promise<void> | undefined {
  if (store.get().status !== 'thinking') return;
  const controller = new AbortController();
  const dismiss = (): void => store.set({ status: 'idle', hint: null });
  const show = (hint: Hint | null): void => store.set({ status: 'shown', hint });
  const stops = [
    () => controller.abort(),
    game.subscribe(({ move }) => move?.type !== 'assist' && dismiss()),
    store.subscribe(() => {
      const { status } = store.get();
      if (status === 'idle' || status === 'thinking') for (const stop of stops) stop();
    }),
  ];

  if (!isLive(game)) dismiss();
  else if (game.getState().status === 'ready') show(null);
  else return help('hint', game, controller.signal, show);
}
