// A host may wrap a game anew on every render, so the object that a part is given does not say which
// game it shows. Views that have the same `subscribe` function show the same game.
import { useInsertionEffect, useRef } from 'react';
import { createStore, type Store } from '../ui/store.js';
import { type AnyView, checkView } from './view.js';

const identities = new WeakMap<object, object>();

/** The instances of a class share its methods, and are different games. */
const keyOf = (view: AnyView): object => (Object.hasOwn(view, 'subscribe') ? view.subscribe : view);

/** An object that stands for the game behind a view. A view that is new here takes `otherwise`. */
function identityOf(view: AnyView, otherwise: object = {}): object {
  const identity = identities.get(keyOf(view)) ?? otherwise;
  identities.set(keyOf(view), identity);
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

interface Held<View> {
  latest: View;
  readonly steady: View;
}

function hold<View extends AnyView>(given: View): Held<View> {
  const forward = (_: object, name: PropertyKey): unknown => {
    const member: unknown = Reflect.get(held.latest, name);
    return typeof member === 'function' ? member.bind(held.latest) : member;
  };
  const held: Held<View> = { latest: given, steady: new Proxy<View>({} as View, { get: forward }) };
  identityOf(held.steady, identityOf(given));
  return held;
}

function isSameGame(before: AnyView, given: AnyView): boolean {
  // A wrapper with functions of its own still hands out the game's very state.
  const isWrapper = before !== given && before.getState() === given.getState();
  return identityOf(given, isWrapper ? identityOf(before) : {}) === identityOf(before);
}

/**
 * A view for effects to depend on: the same object for as long as `given` shows the same game. Its
 * calls go to whichever wrapper was given last.
 */
export function useSteadyView<View extends AnyView>(given: View): View {
  checkView(given);
  const committed = useRef<Held<View>>(undefined);
  const last = committed.current;
  const held = last && isSameGame(last.latest, given) ? last : hold(given);
  useInsertionEffect(() => {
    committed.current = held;
    held.latest = given;
  });
  return held.steady;
}
