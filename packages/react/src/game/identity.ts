// A host may wrap a game anew on every render, so the object that a part is given does not say which
// game it shows. Views show the same game if they share a `subscribe` function, or an engine's state.
import { useInsertionEffect, useRef } from 'react';
import { createStore, type Store } from '../ui/store.js';
import { Relay } from './relay.js';
import { type AnyView, checkView } from './view.js';

const identities = new WeakMap<object, object>();

/** The instances of a class share its methods, and are different games. */
const keyOf = (view: AnyView): object => (Object.hasOwn(view, 'subscribe') ? view.subscribe : view);

/** An object that stands for the game behind a view. A view that is new here takes `otherwise`. */
function identityOf(view: AnyView, otherwise: object = {}): object {
  const state = view.getState();
  const identity = identities.get(keyOf(view)) ?? identities.get(state) ?? otherwise;
  identities.set(keyOf(view), identity);
  // An engine freezes its states. One written by hand may be a constant that many games begin with.
  if (Object.isFrozen(state)) identities.set(state, identity);
  return identity;
}

/** One store for each game, made on first use, so that parts can share it with no context. */
export function storePerGame<T>(initial: T): (view: AnyView) => Store<T> {
  const stores = new WeakMap<object, Store<T>>();
  return (view) => {
    const identity = identityOf(view);
    const store = stores.get(identity) ?? createStore(initial);
    stores.set(identity, store);
    return store;
  };
}

function hold<View extends AnyView>(given: View): { relay: Relay<View>; steady: View } {
  const relay = new Relay(given);
  const forward = (_: object, name: PropertyKey): unknown => {
    const member: unknown = Reflect.get(relay.current, name);
    if (name === 'subscribe') return relay.subscribe;
    return typeof member === 'function' ? member.bind(relay.current) : member;
  };
  const steady = new Proxy<View>({} as View, { get: forward });
  identities.set(steady, identityOf(given));
  return { relay, steady };
}

function isSameGame(before: AnyView, given: AnyView): boolean {
  const identity = identityOf(before);
  // A wrapper with functions of its own still hands out the game's very state.
  return identityOf(given, before.getState() === given.getState() ? identity : {}) === identity;
}

/**
 * A view for effects to depend on: the same object for as long as `given` shows the same game. Its
 * calls go to the wrapper of the last committed render, so a render reads `given` itself.
 */
export function useSteadyView<View extends AnyView>(given: View): View {
  checkView(given);
  const committed = useRef<ReturnType<typeof hold<View>>>(undefined);
  const last = committed.current;
  const held = last && isSameGame(last.relay.current, given) ? last : hold(given);
  useInsertionEffect(() => {
    const { relay } = held;
    committed.current = held;
    // Not at once: the game may be telling its listeners of a move, and would skip any that moved.
    if (relay.current !== given) queueMicrotask(relay.follow);
    relay.current = given;
  });
  return held.steady;
}
