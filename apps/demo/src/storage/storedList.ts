import { type IDBPDatabase, openDB } from 'idb';
import * as v from 'valibot';
import { create } from 'zustand';
import { waiting } from './persistence.js';
import { report } from './webStorage.js';

const TABLE = 'records';
/** Past this many changed items, reading the whole list is quicker. */
const FEW = 100;

let database: Promise<IDBPDatabase> | undefined;

function open(): Promise<IDBPDatabase> {
  database ??= openDB('minado', 1, {
    upgrade: (created) => void created.createObjectStore(TABLE),
    // A later release, in another tab, is waiting to upgrade the database.
    blocking: (_from, _to, event) => (event.target as IDBDatabase).close(),
  });
  return database;
}

/** A connection can die with no event, as Safari's do in the background, so a failure gets a new one. */
async function attempt<Result>(
  action: (opened: IDBPDatabase) => Promise<Result>,
  triesLeft = 1,
): Promise<Result | undefined> {
  let connection: typeof database;
  try {
    connection = open();
    return await action(await connection);
  } catch {
    if (database === connection) database = undefined;
    connection?.then(
      (dead) => dead.close(),
      () => {},
    );
    if (triesLeft > 0) return attempt(action, triesLeft - 1);
    report('unavailable');
    return undefined;
  }
}

export interface Identified {
  readonly id: string;
}

/** Whether a new item takes the place of the one that already has its id. */
export type Replaces<T> = (existing: T, item: T) => boolean;

export interface StoredList<T extends Identified> {
  readonly name: string;
  readonly version: number;
  readonly schema: v.GenericSchema<unknown, T>;
  /** A hook: the items in no particular order, or undefined until they are loaded. */
  useItems(): readonly T[] | undefined;
  /** Calls back with the items once they are loaded, and after every change in any tab. */
  watch(listener: (items: readonly T[]) => void): Promise<void>;
  load(): Promise<readonly T[]>;
  get(id: string): Promise<T | undefined>;
  /** Stores items, and returns those that were new or replaced another. */
  add(items: readonly T[]): Promise<T[]>;
  remove(ids: readonly string[]): Promise<void>;
  clear(): Promise<void>;
}

/**
 * A growing list in IndexedDB, as one `{ version, data }` record an item. Each change is a
 * transaction, so tabs never lose each other's items. No method rejects: when storage is blocked or
 * full, items live on in memory.
 */
export function storedList<T extends Identified>(
  name: string,
  version: number,
  schema: v.GenericSchema<unknown, T>,
  replaces: Replaces<T> = () => false,
): StoredList<T> {
  const envelope = v.object({ version: v.literal(version), data: schema });
  const allKeys = (): IDBKeyRange => IDBKeyRange.bound([name], [name, []]);
  const useCache = create<{ items?: readonly T[] }>(() => ({}));
  const unsaved = new Map<string, T>();
  let channel: BroadcastChannel | undefined;
  let firstLoad: Promise<unknown> | undefined;

  const listeners = new Set<(items: readonly T[]) => void>();
  useCache.subscribe(({ items = [] }) => {
    for (const listener of listeners) listener(items);
  });

  const winnerOf = (existing: T | undefined, item: T): T =>
    existing && !replaces(existing, item) ? existing : item;

  /** A record that cannot be read stays as it is. */
  function read(record: unknown): T | undefined {
    const parsed = v.safeParse(envelope, record);
    if (!parsed.success) report('set-aside');
    return parsed.success ? parsed.output.data : undefined;
  }

  async function load(): Promise<readonly T[]> {
    const records = await attempt((opened) => opened.getAll(TABLE, allKeys()));
    // What was read before is still true while the database is out of reach.
    const stored = records?.flatMap((record) => read(record) ?? []) ?? useCache.getState().items;
    const byId = new Map(stored?.map((item) => [item.id, item]));
    for (const item of unsaved.values()) byId.set(item.id, winnerOf(byId.get(item.id), item));
    const items = [...byId.values()];
    useCache.setState({ items });
    return items;
  }

  async function get(id: string): Promise<T | undefined> {
    const record: unknown = await attempt((opened) => opened.get(TABLE, [name, id]));
    const [stored, item] = [record === undefined ? undefined : read(record), unsaved.get(id)];
    return item ? winnerOf(stored, item) : stored;
  }

  function forget(isGone: (id: string) => boolean): void {
    for (const id of unsaved.keys()) if (isGone(id)) unsaved.delete(id);
    useCache.setState(({ items }) => ({ items: items?.filter(({ id }) => !isGone(id)) }));
  }

  /** Reads again the items that have changed, or all of them. */
  async function refresh(ids: unknown): Promise<unknown> {
    if (!firstLoad) return;
    if (!Array.isArray(ids) || ids.length > FEW) return load();
    if (ids.length === 0) return;
    const [changed] = await Promise.all([Promise.all(ids.map(get)), firstLoad]);
    const others = useCache.getState().items?.filter(({ id }) => !ids.includes(id)) ?? [];
    useCache.setState({ items: [...others, ...changed.filter((item) => item !== undefined)] });
  }

  function otherTabs(): BroadcastChannel {
    channel ??= new BroadcastChannel(`minado:${name}`);
    channel.onmessage = ({ data }) => refresh(data);
    return channel;
  }

  function follow(): Promise<unknown> {
    otherTabs();
    firstLoad ??= load();
    return firstLoad;
  }

  function announce(ids?: readonly string[]): void {
    otherTabs().postMessage(ids);
    void refresh(ids);
  }

  async function write(opened: IDBPDatabase, items: readonly T[]): Promise<T[]> {
    const { store, done } = opened.transaction(TABLE, 'readwrite');
    const writes = items.map(async (data) => {
      const record: unknown = await store.get([name, data.id]);
      const existing = record === undefined ? undefined : read(record);
      if (record !== undefined && !(existing && replaces(existing, data))) return [];
      await store.put({ version, data }, [name, data.id]);
      return [data];
    });
    const [written] = await Promise.all([Promise.all(writes), done]);
    return written.flat();
  }

  return {
    name,
    version,
    schema,
    load,
    get,
    useItems() {
      void follow();
      return useCache((cache) => cache.items);
    },
    async watch(listener) {
      listeners.add(listener);
      await follow();
      listener(useCache.getState().items ?? []);
    },
    async add(items) {
      const fresh = items.filter((item) => {
        const isFresh = winnerOf(unsaved.get(item.id), item) === item;
        if (isFresh) unsaved.set(item.id, item);
        return isFresh;
      });
      // Whatever failed to be saved before goes along.
      const batch = [...unsaved.values()];
      const written = await attempt((opened) => write(opened, batch));
      for (const item of written ? batch : []) {
        if (unsaved.get(item.id) === item) unsaved.delete(item.id);
      }
      if (!written && !waiting.includes(unsaved)) waiting.push(unsaved);
      announce(written?.map(({ id }) => id));
      const accepted = new Set(written ?? (await load()));
      return fresh.filter((item) => accepted.has(item));
    },
    async remove(ids) {
      forget((id) => ids.includes(id));
      await attempt((opened) => Promise.all(ids.map((id) => opened.delete(TABLE, [name, id]))));
      announce(ids);
    },
    async clear() {
      forget(() => true);
      await attempt((opened) => opened.delete(TABLE, allKeys()));
      announce();
    },
  };
}

/** `crypto.randomUUID` exists only on secure origins, and a phone on the LAN is not one. */
export function newId(): string {
  const words = crypto.getRandomValues(new Uint32Array(3));
  return Array.from(words, (word) => word.toString(36).padStart(7, '0')).join('');
}
