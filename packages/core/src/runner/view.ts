import type { MinadoError } from '../common/errors.js';

/** A game is `dealing` only while an asynchronous `deal` is pending. */
export type GameStatus = 'ready' | 'dealing' | 'playing' | 'won' | 'lost';

/** The moves that begin again, in any game: `restart` with a new secret, and `retry` with the same. */
export interface StartOver {
  readonly type: 'restart' | 'retry';
}

/** How a game stands with the server that referees it. */
export interface ServerState {
  /** The game's id, as the referee's `onEnd` gets it. It is empty until the server has answered. */
  readonly id: string;
  /** Whether requests are failing. The moves are kept meanwhile, and sent when the server is back. */
  readonly isReconnecting: boolean;
  /** What the server last refused, until the next move. */
  readonly refusal: { readonly code: string; readonly reason: string } | null;
  /** What the referee's `onEnd` returned, once it has. */
  readonly result?: unknown;
  /** What it returned for the game that was given up for this one. */
  readonly givenUp?: { readonly id: string; readonly result: unknown } | undefined;
}

/** What the states of the three games have alike. A state is plain data, which JSON can hold. */
export interface ViewState<Move extends { type: string }> {
  readonly status: GameStatus;
  /** Why the latest deal failed, until the next try. */
  readonly error: MinadoError | null;
  /** The kinds of move that this view never takes, which components then do not offer. Default: none. */
  readonly refuses?: readonly (Move | StartOver)['type'][] | undefined;
  /** Only in a game that a server referees. */
  readonly server?: ServerState | undefined;
  /** Whether such a game was lost by running out of time, or by being given up. */
  readonly isAbandoned?: boolean | undefined;
}

/** What a listener is told after each change. */
export interface ViewEvent<State, Move> {
  readonly state: State;
  readonly previous: State;
  /** The move that was logged. Null for a new game, and for a deal's start or failure. */
  readonly move: Move | null;
  /** Who made it, in a game with several players. */
  readonly by?: string | undefined;
}

/** The part of a view that tells what its player may see. */
export interface Observable<State, Event> {
  /** The current state. It is a new object after each change that a player could see. */
  getState(): State;
  /** Calls a listener after each change, and returns a function that stops that. */
  subscribe(listener: (event: Event) => void): () => void;
}
