import type { BoardView, Point } from '@minado/core';
import { takes } from '../../game/view.js';
import { stopAll } from '../../ui/cleanup.js';
import { isLive } from '../input/press.js';
import { type HintState, hintOf, IDLE } from './hintState.js';
import { loadSolver } from './loading.js';

/** Asks for a hint, or about one cell. The answer lasts until the next move. */
export function requestHint(game: BoardView, about?: Point): void {
  const { get, set, subscribe } = hintOf(game);
  // After a failed deal, its own message says what to do.
  if (!takes(game, 'assist') || !isLive(game) || game.getState().error) return;
  if (get().status === 'thinking' && !about) return;
  // A store ignores an equal value, and an earlier question must hear that it is dropped.
  const asked: HintState = { ...IDLE, status: 'thinking' };
  set(IDLE);
  const stop: () => void = stopAll(
    game.subscribe(({ move }) => move?.type !== 'assist' && set(IDLE)),
    subscribe(() => get().status === 'idle' && stop()),
  );
  set(asked);
  loadSolver()
    .then(({ answerHint }) => (get() === asked ? answerHint(game, about) : undefined))
    .catch((cause) => {
      console.error(cause);
      if (get() === asked) set({ ...IDLE, status: 'failed' });
    });
}
