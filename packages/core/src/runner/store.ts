import { checkFunction } from '../common/checks.js';

/** A game is `dealing` only while an asynchronous `deal` is pending. */
export type GameStatus = 'ready' | 'dealing' | 'playing' | 'won' | 'lost';

/** What a listener is told after each change. */
export interface StoreEvent<State, Move> {
  readonly state: State;
  readonly previous: State;
  /** The move behind the change. Null for a new game, and for a deal's start or failure. */
  readonly move: Move | null;
}

/** The part of a game that all three games have alike. */
export interface Store<State, Event> {
  /** The current state: the same object until something in it changes. */
  getState(): State;
  /** Calls a listener after each change, and returns a function that stops that. */
  subscribe(listener: (event: Event) => void): () => void;
}

type EventOf<State, Detail> = Detail & { state: State; previous: State };

/**
 * Holds what `readState` returns, which counts as changed when any field is not identical. Every
 * listener hears every event, in order, even if another listener throws or causes an event of its
 * own. The first error is rethrown once all have heard.
 */
export function createStore<State extends object, Detail>(
  readState: () => State,
): Store<State, EventOf<State, Detail>> & { publish(detail: Detail): void } {
  const subscriptions = new Set<{ listener: (event: EventOf<State, Detail>) => void }>();
  const queue: EventOf<State, Detail>[] = [];
  let state: State = Object.freeze(readState());

  return {
    getState: () => state,

    subscribe(listener) {
      const subscription = { listener: checkFunction('listener', listener) };
      subscriptions.add(subscription);
      return () => {
        subscriptions.delete(subscription);
      };
    },

    publish(detail) {
      const previous = state;
      const next = readState();
      for (const key in next) if (next[key] !== previous[key]) state = Object.freeze(next);
      const alreadyEmitting = queue.push({ state, previous, ...detail }) > 1;
      if (alreadyEmitting) return;

      const errors: unknown[] = [];
      for (const queued of queue) {
        for (const subscription of [...subscriptions]) {
          try {
            if (subscriptions.has(subscription)) subscription.listener(queued);
          } catch (error) {
            errors.push(error);
          }
        }
      }
      queue.length = 0;
      if (errors.length > 0) throw errors[0];
    },
  };
}
