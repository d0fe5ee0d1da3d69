import type { GameStatus } from '@minado/core';
import { useBrowserLayoutEffect, useLatest } from '../ui/hooks.js';

// `game` is always passed. It is a rest parameter so that a host which relays a call may leave it out.
/** The callbacks that all three games take. */
export interface GameCallbacks<Game, State, Move, Result> {
  /** Called at the move that starts the game, with its state and the game. */
  onStart?: ((state: State, ...game: Game[]) => void) | undefined;
  /** Called after each entry in the game's log, even one that changed nothing, with the move, the state and the game. */
  onMove?: ((move: Move, state: State, ...game: Game[]) => void) | undefined;
  /** Called at each ending. Where undo takes back a loss, there is more than one. */
  onEnd?: ((result: Result, game: Game) => void) | undefined;
}

type Listener<State, Move> = (event: { state: State; previous: State; move: Move | null }) => void;

/** A host's fault is logged, and stops neither the game nor the callbacks after it. */
export function guarded(call: () => void): void {
  try {
    call();
  } catch (error) {
    console.error(error);
  }
}

/** `resultOf` makes what `onEnd` gets from the final state and the last move. */
export function useGameCallbacks<Game, State extends { status: GameStatus }, Move, Result>(
  game: Game & { subscribe(listener: Listener<State, Move>): () => void },
  callbacks: GameCallbacks<Game, State, Move, Result>,
  resultOf: (state: State & { status: 'won' | 'lost' }, move: Move) => Result,
): void {
  const latest = useLatest({ ...callbacks, resultOf });
  useBrowserLayoutEffect(
    () =>
      game.subscribe(({ move, state, previous }) => {
        if (!move) return;
        const { onStart, onMove, onEnd, resultOf } = latest.current;
        const { status } = state;
        const isNewStatus = status !== previous.status;
        if (isNewStatus && (previous.status === 'ready' || previous.status === 'dealing')) {
          guarded(() => onStart?.(state, game));
        }
        guarded(() => onMove?.(move, state, game));
        if (isNewStatus && (status === 'won' || status === 'lost')) {
          guarded(() => onEnd?.(resultOf({ ...state, status }, move), game));
        }
      }),
    [game, latest],
  );
}
