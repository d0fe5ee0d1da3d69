import { isEqual } from './isEqual.js';

/** A value that React can read with `useSyncExternalStore`. */
export interface Store<T> {
  get(): T;
  /** Listeners hear only of a value that differs from the last in what it holds. */
  set(value: T): void;
  subscribe(listener: () => void): () => void;
}

export function createStore<T>(initial: T): Store<T> {
  const listeners = new Set<() => void>();
  let current = initial;
  return {
    get: () => current,
    set(value) {
      if (isEqual(value, current)) return;
      current = value;
      for (const listener of listeners) listener();
    },
    subscribe(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
  };
}
