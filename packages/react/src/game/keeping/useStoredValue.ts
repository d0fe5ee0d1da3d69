import { useSyncExternalStore } from 'react';
import { useBrowserLayoutEffect, useIsHydrating, useKeyed, useLatest } from '../../ui/hooks.js';
import { createStore } from '../../ui/store.js';
import { openSlot, type StorageOptions } from './storage.js';

export interface StoredValue<T> {
  /** The value as it is stored now, which can be ahead of the one that was rendered. */
  read(): T;
  write(value: T): void;
}

/** A small value that follows other tabs. With no `storageKey`, or no storage, it lives in memory. */
export function useStoredValue<T>(
  options: StorageOptions,
  version: number,
  parse: (data: unknown) => T,
  initial: T,
): [T, StoredValue<T>] {
  const latest = useLatest(options);
  const key = useIsHydrating() ? undefined : options.storageKey;
  const { store, value, watch } = useKeyed(key ?? '', () => {
    let isOpen = false;
    const slot = key
      ? openSlot(key, version, parse, () => (isOpen ? latest.current : options))
      : null;
    const store = createStore(slot?.readNews() ?? initial);
    isOpen = true;
    const read = (): T => {
      store.set(slot?.readNews() ?? store.get());
      return store.get();
    };
    const write = (next: T): void => {
      store.set(next);
      slot?.write(next);
    };
    return { store, value: { read, write }, watch: () => slot?.watch(read) };
  });
  useBrowserLayoutEffect(watch, [watch]);
  return [useSyncExternalStore(store.subscribe, store.get, store.get), value];
}
