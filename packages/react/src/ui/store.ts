/** A value that React can read with `useSyncExternalStore`. */
export interface Store<T> {
  get(): T;
  /** Listeners hear only of a value whose JSON differs from the last. */
  set(value: T): void;
  subscribe(listener: () => void): () => void;
}

export function createStore<T>(initial: T): Store<T> {
  const listeners = new Set<() => void>();
  let current = initial;
  return {
    get: () => current,
    set(value) {
      if (JSON.stringify(value) === JSON.stringify(current)) return;
      current = value;
      for (const listener of listeners) listener();
    },
    subscribe(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
  };
}

/** One store for each owner, made on first use, so that parts can share it with no context. */
export function storePer<Owner extends object, T>(initial: T): (owner: Owner) => Store<T> {
  const stores = new WeakMap<Owner, Store<T>>();
  return (owner) => {
    const store = stores.get(owner) ?? createStore(initial);
    stores.set(owner, store);
    return store;
  };
}
