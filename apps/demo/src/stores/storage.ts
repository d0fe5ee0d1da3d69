import * as v from 'valibot';
import { create } from 'zustand';

export type StorageProblem = 'unavailable' | 'set-aside';

/** The latest thing that went wrong with storage, until the player dismisses it. */
export const useStorageProblem = create<{ problem: StorageProblem | null }>(() => ({
  problem: null,
}));

const reported = new Set<StorageProblem>();

function report(problem: StorageProblem): void {
  if (!reported.has(problem)) useStorageProblem.setState({ problem });
  reported.add(problem);
}

export interface StoredValue<T> {
  read(): T;
  /** Changes the value as it is stored now, so that what another tab wrote is kept. */
  update(change: (current: T) => T): T;
}

/**
 * A value in `localStorage`, as `{ version, data }`. Neither method ever throws: when storage is
 * blocked or full, the value lives on in memory.
 */
export function storedValue<T>(
  key: string,
  version: number,
  schema: v.GenericSchema<unknown, T>,
  initial: T,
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
    const text = localStorage.getItem(key);
    if (text === null) return undefined;
    const parsed = v.safeParse(envelope, text);
    if (parsed.success) return parsed.output.data;

    let copy = 1;
    while (localStorage.getItem(`${key}:unreadable:${copy}`) !== null) copy++;
    localStorage.setItem(`${key}:unreadable:${copy}`, text);
    localStorage.removeItem(key);
    report('set-aside');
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

  const refresh = (): boolean =>
    attempt(() => {
      lastStored = load() ?? lastStored;
    });
  const current = (): T => unsaved.reduce((value, change) => change(value), lastStored);

  return {
    read() {
      refresh();
      return current();
    },
    update(change) {
      const isSafeToWrite = refresh();
      unsaved.push(change);
      const data = current();
      if (
        isSafeToWrite &&
        attempt(() => localStorage.setItem(key, JSON.stringify({ version, data })))
      ) {
        lastStored = data;
        unsaved = [];
      }
      return data;
    },
  };
}
