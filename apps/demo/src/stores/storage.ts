import * as v from 'valibot';
import { create } from 'zustand';

export type StorageProblem = 'unavailable' | 'set-aside' | 'broken-save';

/** The latest thing that went wrong with storage, until the player dismisses it. */
export const useStorageProblem = create<{ problem: StorageProblem | null }>(() => ({
  problem: null,
}));

const reported = new Set<StorageProblem>();

export function report(problem: StorageProblem): void {
  if (!reported.has(problem)) useStorageProblem.setState({ problem });
  reported.add(problem);
}

export interface StoredValue<T> {
  read(): T;
  /** Changes the value as it is stored now, so that what another tab wrote is kept. */
  update(change: (current: T) => T): T;
  /** Stores data without reading first, if the last read found nothing that must be kept. */
  overwrite(data: unknown): void;
  /** The stored text, unread. */
  text(): string | null;
}

interface StorageOptions {
  area?: 'localStorage' | 'sessionStorage';
  /** What to tell the player about a value that cannot be read. */
  problem?: StorageProblem;
}

/**
 * A value in `localStorage`, as `{ version, data }`. No method ever throws: when storage is
 * blocked or full, the value lives on in memory.
 */
export function storedValue<T>(
  key: string,
  version: number,
  schema: v.GenericSchema<unknown, T>,
  initial: T,
  { area = 'localStorage', problem = 'set-aside' }: StorageOptions = {},
): StoredValue<T> {
  const envelope = v.pipe(
    v.string(),
    v.parseJson(),
    v.object({ version: v.literal(version), data: schema }),
  );
  let lastStored = initial;
  /** Applied on top of whatever is stored, until a write succeeds. */
  let unsaved: ((current: T) => T)[] = [];

  /** Throws if storage fails, and so before anything could overwrite text that is not yet safe. */
  function load(): T | undefined {
    const storage = window[area];
    const text = storage.getItem(key);
    if (text === null) return undefined;
    const parsed = v.safeParse(envelope, text);
    if (parsed.success) return parsed.output.data;

    let copy = 1;
    while (localStorage.getItem(`${key}:unreadable:${copy}`) !== null) copy++;
    localStorage.setItem(`${key}:unreadable:${copy}`, text);
    storage.removeItem(key);
    report(problem);
    return undefined;
  }

  function attempt(action: () => void): boolean {
    try {
      action();
      return true;
    } catch {
      report('unavailable');
      return false;
    }
  }

  let isSafeToWrite = false;
  function refresh(): void {
    isSafeToWrite = attempt(() => {
      lastStored = load() ?? lastStored;
    });
  }
  const write = (data: unknown): boolean =>
    isSafeToWrite && attempt(() => window[area].setItem(key, JSON.stringify({ version, data })));
  const current = (): T => unsaved.reduce((value, change) => change(value), lastStored);

  return {
    read() {
      refresh();
      return current();
    },
    update(change) {
      refresh();
      unsaved.push(change);
      const data = current();
      if (write(data)) {
        lastStored = data;
        unsaved = [];
      }
      return data;
    },
    overwrite: write,
    text() {
      try {
        return window[area].getItem(key);
      } catch {
        return null;
      }
    },
  };
}
