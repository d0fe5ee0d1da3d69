import type { SentMove } from '../referee/protocol.js';

declare const localStorage: MemoryOptions['storage'];

const VERSION = 1;

export interface MemoryOptions {
  /** Keeps the seat and any unsent moves under this name, so that the game goes on after a reload. */
  storageKey?: string | undefined;
  /** Where they are kept. Default: `localStorage`. */
  storage?:
    | { getItem(key: string): string | null; setItem(key: string, value: string): void }
    | undefined;
}

export interface Kept {
  /** The `url` and the `data` that the game was begun with. */
  fit: string;
  key: string;
  moves: SentMove[];
}

export interface Memory {
  read(): Kept | undefined;
  write(kept: Kept): void;
}

/** Where storage is blocked or full, the game is still played. */
export function memoryOf({ storageKey, storage }: MemoryOptions): Memory {
  const name = `${storageKey}:server`;
  const place = (): MemoryOptions['storage'] =>
    storageKey === undefined ? undefined : (storage ?? localStorage);
  return {
    read() {
      try {
        const { version, data } = JSON.parse(place()?.getItem(name) ?? '');
        return version === VERSION && typeof data.key === 'string' && Array.isArray(data.moves)
          ? data
          : undefined;
      } catch {
        return undefined;
      }
    },
    write(data) {
      try {
        place()?.setItem(name, JSON.stringify({ version: VERSION, data }));
      } catch {
        // The seat then lasts as long as the page.
      }
    },
  };
}
