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

/** A new page load. */
export async function openTab() {
  vi.resetModules();
  const tab = {
    ...(await import('../minesweeper/bestTimes.js')),
    ...(await import('../minesweeper/game.js')),
    ...(await import('../minesweeper/history.js')),
    ...(await import('../minesweeper/record.js')),
    ...(await import('../ranking/tickets.js')),
    ...(await import('../shell/settings.js')),
    ...(await import('../statistics/backup.js')),
    ...(await import('../storage/keptGame.js')),
    ...(await import('../storage/waitingGames.js')),
    ...(await import('../storage/webStorage.js')),
  };
  tab.useSettings.follow();
  return tab;
}
