import type { Game } from '@minado/core';
import { useEffect, useSyncExternalStore } from 'react';
import { stopAll } from '../../common/cleanup.js';
import { storePer } from '../../common/store.js';
import { isLive } from '../input/press.js';
import type { HintState } from './answerHint.js';
import { loadSolver } from './loadSolver.js';

/** A game's hint, and the way to ask for one. */
export interface HintHandle extends HintState {
  /** Asks for a hint, which any `Board` of the game then shows until the next move. */
  request(): void;
}

const IDLE: HintState = { status: 'idle', hint: null };
const hintOf = storePer<Game, HintState>(IDLE);

export function requestHint(game: Game): void {
  const store = hintOf(game);
  if (!isLive(game) || store.get().status === 'thinking') return;
  store.set({ ...IDLE, status: 'thinking' });
  loadSolver()
    .then(({ answerHint }) => answerHint(game, store))
    .catch((error) => {
      console.error(error);
      store.set({ ...IDLE, status: 'failed' });
    });
}

/** The simplest next step, on request. A hint marks the game as assisted. */
export function useHint(game: Game): HintHandle {
  const { subscribe, get, set } = hintOf(game);
  useEffect(() => {
    const dismiss = (): void => set(IDLE);
    return stopAll(
      game.subscribe(({ move }) => move?.type !== 'assist' && dismiss()),
      dismiss,
    );
  }, [game, set]);
  return { ...useSyncExternalStore(subscribe, get, () => IDLE), request: () => requestHint(game) };
}
