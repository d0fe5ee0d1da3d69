import { stopAll } from '../../ui/cleanup.js';

/** Where games are kept. `localStorage` and `sessionStorage` fit, and so does an object of your own. */
export interface GameStorage {
  getItem(key: string): string | null;
  setItem(key: string, value: string): void;
  removeItem(key: string): void;
  /** Calls back when something else has changed the storage, and returns a function that stops that. */
  subscribe?(listener: () => void): () => void;
}

/** `unavailable`: storage is blocked or full. `set-aside`: a stored value could not be read. */
export type StorageProblem = 'unavailable' | 'set-aside';

/** The props that make a game last. */
export interface StorageOptions {
  /** Keeps the game under this key, so that it resumes and follows other tabs. Default: nothing is stored. */
  storageKey?: string | undefined;
  /** Where the game is kept. Default: `localStorage`. */
  storage?: GameStorage | undefined;
  /** Called when storage is blocked, full or damaged. Play goes on in every case. */
  onStorageProblem?: ((problem: StorageProblem) => void) | undefined;
}

/** One stored value, as `{ version, data }`. No method ever throws. */
export interface Slot<T> {
  /** The stored value, if it has changed since this slot last saw it. It is safe to call in a render. */
  readNews(): T | undefined;
  write(data: unknown): void;
  /** Sets aside what cannot be read, and calls back whenever there may be news. */
  watch(listener: () => void): () => void;
}

/** A page gets no `storage` event for what it writes itself. */
const watchersInPage = new Set<() => void>();

/** `parse` checks the data, and throws if it is damaged. */
export function openSlot<T>(
  key: string,
  version: number,
  parse: (data: unknown) => T,
  options: () => StorageOptions,
): Slot<T> {
  let seen: string | null = null;
  let isUnreadable = false;
  // Where storage is blocked, even naming it throws.
  const storage = (): GameStorage => options().storage ?? localStorage;

  function readNews(): T | undefined {
    let text: string | null;
    try {
      text = storage().getItem(key) ?? null;
    } catch {
      return undefined;
    }
    if (text === seen) return undefined;
    seen = text;
    isUnreadable = false;
    if (text === null) return undefined;
    try {
      const stored = JSON.parse(text) as { version: unknown; data: unknown };
      if (stored.version !== version) throw new Error('It has another version.');
      return parse(stored.data);
    } catch {
      isUnreadable = true;
      return undefined;
    }
  }

  /** Throws if the value cannot be read or copied, and so before anything could overwrite it. */
  function setAside(): void {
    const text = storage().getItem(key);
    if (!isUnreadable || text !== seen || text === null) return;
    let copy = 1;
    while (storage().getItem(`${key}:unreadable:${copy}`)) copy++;
    storage().setItem(`${key}:unreadable:${copy}`, text);
    storage().removeItem(key);
    isUnreadable = false;
    options().onStorageProblem?.('set-aside');
  }

  function attempt(action: () => void): void {
    try {
      action();
    } catch {
      options().onStorageProblem?.('unavailable');
    }
  }

  return {
    readNews,
    write(data) {
      attempt(() => {
        setAside();
        const text = JSON.stringify({ version, data });
        storage().setItem(key, text);
        seen = text;
      });
      for (const watcher of [...watchersInPage]) watcher();
    },
    watch(listener) {
      attempt(setAside);
      const watcher = (): void => listener();
      // A frozen page misses `storage` events, so it looks again whenever it comes back.
      const events = ['storage', 'pageshow', 'focus', 'visibilitychange'];
      for (const type of events) addEventListener(type, watcher);
      watchersInPage.add(watcher);
      return stopAll(options().storage?.subscribe?.(watcher) ?? (() => {}), () => {
        for (const type of events) removeEventListener(type, watcher);
        watchersInPage.delete(watcher);
      });
    },
  };
}
