import 'fake-indexeddb/auto';
import { IDBFactory } from 'fake-indexeddb';
import { beforeEach, vi } from 'vitest';

beforeEach(() => {
  vi.restoreAllMocks();
  localStorage.clear();
  sessionStorage.clear();
  vi.stubGlobal('indexedDB', new IDBFactory());
  // An open channel would keep the test process alive.
  vi.stubGlobal(
    'BroadcastChannel',
    class {
      postMessage() {}
    },
  );
});

/** A new page load: the stores read storage as they are imported. */
export async function openTab() {
  vi.resetModules();
  return {
    ...(await import('../stores/bestTimes.js')),
    ...(await import('../stores/history.js')),
    ...(await import('../stores/minesweeper.js')),
    ...(await import('../stores/settings.js')),
    ...(await import('../stores/storage.js')),
    ...(await import('../stores/tickets.js')),
    ...(await import('../statistics/backup.js')),
  };
}
