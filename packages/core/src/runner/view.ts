import type { MinadoError } from '../common/errors.js';

/** A game is `dealing` only while an asynchronous `deal` is pending. */
export type GameStatus = 'ready' | 'dealing' | 'playing' | 'won' | 'lost';

/** The moves that begin again, in any game: `restart` with a new secret, and `retry` with the same. */
export interface StartOver {
  readonly type: 'restart' | 'retry';
}

/** What the states of the three games have alike. A state is plain data, which JSON can hold. */
export interface ViewState<Move extends { type: string }> {
  readonly status: GameStatus;
  /** Why the latest deal failed, until the next try. */
  readonly error: MinadoError | null;
  /** The kinds of move that this view never takes, which components then do not offer. Default: none. */
  readonly refuses?: readonly (Move | StartOver)['type'][] | undefined;
}

/** What a listener is told after each change. */
export interface ViewEvent<State, Move> {
  readonly state: State;
  readonly previous: State;
  /** The move that was logged. Null for a new game, and for a deal's start or failure. */
  readonly move: Move | null;
}

/** The part of a view that tells what its player may see. */
export interface Observable<State, Event> {
  /** The current state. It is a new object after each change that a player could see. */
  getState(): State;
  /** Calls a listener after each change, and returns a function that stops that. */
  subscribe(listener: (event: Event) => void): () => void;
}
