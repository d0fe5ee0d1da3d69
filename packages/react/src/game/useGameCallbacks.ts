import type { GameStatus, Point } from '@minado/core';
import { useBrowserLayoutEffect, useLatest } from '../ui/hooks.js';
import { pointOf } from './cells.js';
import { useSteadyView } from './identity.js';
import type { AnyView } from './view.js';

/** The callbacks that all three games take. */
export interface GameCallbacks<Game, State, Move, Result> {
  /** Called at the move that starts the game, with its state and the game. */
  onStart?: ((state: State, game: Game) => void) | undefined;
  /** Called after each entry in the game's log, even one that changed nothing, with the move, the state and the game. */
  onMove?: ((move: Move, state: State, game: Game) => void) | undefined;
  /** Called at each ending. Where undo takes back a loss, there is more than one. */
  onEnd?: ((result: Result, game: Game) => void) | undefined;
}

type GameEvent<State, Move> = {
  state: State;
  previous: State;
  move: Move | null;
  cells?: readonly number[];
};

/** A host's fault is logged, and stops neither the game nor the callbacks after it. */
export function guarded(call: () => void): void {
  try {
    call();
  } catch (error) {
    console.error(error);
  }
}

/** `resultOf` makes what `onEnd` gets from the final state and the last move. */
export function useGameCallbacks<
  Game,
  State extends { status: GameStatus; width?: number },
  Move,
  Result,
>(
  game: Game & {
    subscribe(listener: (event: GameEvent<State, Move>) => void): () => void;
  } & AnyView,
  callbacks: Omit<GameCallbacks<Game, State, Move, Result>, 'onMove'> & {
    onMove?: ((move: Move, state: State, game: Game, cells: Point[]) => void) | undefined;
  },
  resultOf: (state: State & { status: 'won' | 'lost' }, move: Move) => Result,
): void {
  const latest = useLatest({ ...callbacks, resultOf, game });
  const steady = useSteadyView(game);
  useBrowserLayoutEffect(
    () =>
      steady.subscribe(({ move, state, previous, cells = [] }: GameEvent<State, Move>) => {
        if (!move) return;
        const { onStart, onMove, onEnd, resultOf, game } = latest.current;
        const { status, width = 1 } = state;
        const isNewStatus = status !== previous.status;
        if (isNewStatus && (previous.status === 'ready' || previous.status === 'dealing')) {
          guarded(() => onStart?.(state, game));
        }
        guarded(() =>
          onMove?.(
            move,
            state,
            game,
            cells.map((cell) => pointOf(width, cell)),
          ),
        );
        if (isNewStatus && (status === 'won' || status === 'lost')) {
          guarded(() => onEnd?.(resultOf({ ...state, status }, move), game));
        }
      }),
    [steady, latest],
  );
}
