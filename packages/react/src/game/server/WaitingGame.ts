import type { Point, ServerState } from '@minado/core';
import type { RemoteGame } from '@minado/core/remote';
import { createStore } from '../../ui/store.js';
import type { AnyEvent, AnyState, AnyView } from '../view.js';

export type Move = Parameters<RemoteGame['play']>[0];

const CONNECTING: ServerState = { id: '', isReconnecting: false, refusal: null };

/** The fields that a move is aimed by. */
const outlineOf = (state: object): string =>
  JSON.stringify(state, ['status', 'width', 'height', 'shape', 'topology', 'digits', 'colors']);

/** What shows until a referee first answers. It keeps the player's early moves for the real game. */
export class WaitingGame {
  readonly view: AnyView;
  readonly #standIn: AnyView;
  readonly #state;
  #moves: Move[] = [];

  /** After a refusal, the player's restart or next move calls `tryAgain`. */
  constructor(standIn: AnyView, earlyMoves: readonly Move[], tryAgain: () => void) {
    this.#standIn = standIn;
    const store = createStore<AnyState>(this.#stateWith(CONNECTING));
    this.#state = store;
    const play = (move: Move): void => {
      const server = store.get().server as ServerState;
      if (move.type === 'restart') this.#moves = [];
      else if (move.type !== 'assist') this.#moves.push(move);
      store.set(this.#stateWith({ ...server, refusal: null }));
      if (server.refusal) tryAgain();
    };
    for (const move of earlyMoves) play(move);
    const subscribe = (listener: (event: AnyEvent) => void): (() => void) => {
      let previous = store.get();
      return store.subscribe(() => {
        const event = { state: store.get(), previous, move: null, cells: [] };
        previous = event.state;
        listener(event);
      });
    };
    // Only what a view has, since a whole game would offer its log and its secret.
    const { cellAt, neighbours, elapsed } = standIn as Partial<RemoteGame>;
    this.view = {
      ...(cellAt && { cellAt, neighbours, elapsed }),
      getState: store.get,
      subscribe,
      play,
    };
  }

  tell(news: Partial<ServerState>): void {
    if (news.refusal) this.#moves = [];
    this.#state.set(this.#stateWith({ ...CONNECTING, ...news }));
  }

  /** The moves go only to a game that is what the player saw. */
  handOver(game: RemoteGame): void {
    if (outlineOf(game.getState()) !== outlineOf(this.#standIn.getState())) return;
    for (const move of this.#moves) void game.play(move);
  }

  #stateWith(server: ServerState): AnyState {
    const waiting = this.#moves.filter((move): move is Move & Point => move.type === 'reveal');
    const refuses = ['undo', 'pause', 'resume', 'assist', 'retry'];
    return { ...this.#standIn.getState(), refuses, server, ...(waiting[0] && { waiting }) };
  }
}
