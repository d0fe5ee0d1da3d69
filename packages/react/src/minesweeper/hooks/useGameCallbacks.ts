import type { Game, GameState, Move } from '@minado/core';
import { useBrowserLayoutEffect, useLatest } from '../../common/hooks.js';

/** How a game ended: its final state, and its time. */
export interface GameResult extends GameState {
  readonly status: 'won' | 'lost';
  /** Milliseconds from the first reveal to the last move. */
  readonly elapsed: number;
}

export interface GameCallbacks {
  /** Called when the first reveal sets the clock going. */
  onStart?: ((state: GameState) => void) | undefined;
  /** Called after each entry in the game's log, even a move that changed nothing. */
  onMove?: ((move: Move, state: GameState) => void) | undefined;
  /** Called at each ending. Undo can take back a loss, so a game can end more than once. */
  onEnd?: ((result: GameResult, game: Game) => void) | undefined;
}

/** A host's fault is logged, and stops neither the game nor the callbacks after it. */
function guarded(call: () => void): void {
  try {
    call();
  } catch (error) {
    console.error(error);
  }
}

export function useGameCallbacks(game: Game, callbacks: GameCallbacks): void {
  const latest = useLatest(callbacks);
  useBrowserLayoutEffect(
    () =>
      game.subscribe(({ move, state, previous }) => {
        if (!move) return;
        const { onStart, onMove, onEnd } = latest.current;
        const { status } = state;
        const isNewStatus = status !== previous.status;
        if (isNewStatus && (previous.status === 'ready' || previous.status === 'dealing')) {
          guarded(() => onStart?.(state));
        }
        guarded(() => onMove?.(move, state));
        if (isNewStatus && (status === 'won' || status === 'lost')) {
          guarded(() => onEnd?.({ ...state, status, elapsed: move.time }, game));
        }
      }),
    [game, latest],
  );
}
