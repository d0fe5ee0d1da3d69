type Awaitable<T> = T | PromiseLike<T>;

/**
 * Where a referee keeps its games. A game is a numbered list of texts, and the time at which it next
 * needs attention. Each method must have committed its change by the time that it returns.
 */
export interface RefereeStore {
  /** A game's entries from number `from` on, in order. An unknown game has none. */
  read(id: string, from: number): Awaitable<readonly string[]>;
  /** Adds entry number `sequence` and returns true, or returns false if the game has that number already. */
  append(id: string, sequence: number, entry: string): Awaitable<boolean>;
  /** Sets when a game is next due, in milliseconds since 1970. */
  schedule(id: string, time: number): Awaitable<unknown>;
  /** The ids of the games that are due by a time. It may return only the earliest of them. */
  due(time: number): Awaitable<readonly string[]>;
  /** Deletes a game's entries and its time. */
  remove(id: string): Awaitable<unknown>;
}

/** A store for tests and for one process. Its games end with the process. */
export function memoryStore(): RefereeStore {
  const logs = new Map<string, string[]>();
  const times = new Map<string, number>();
  return {
    read: (id, from) => logs.get(id)?.slice(from) ?? [],
    append(id, sequence, entry) {
      const log = logs.get(id) ?? [];
      if (log.length !== sequence) return false;
      log.push(entry);
      logs.set(id, log);
      return true;
    },
    schedule: (id, time) => times.set(id, time),
    due: (time) => [...times].flatMap(([id, at]) => (at <= time ? id : [])),
    remove: (id) => [logs.delete(id), times.delete(id)],
  };
}
