import { openDB } from 'idb';
import { expect, test, vi } from 'vitest';
import { openTab } from '../testing/tabs.js';

const time = (milliseconds, player = '', id = 'beginner') => ({
  id,
  milliseconds,
  playedAt: milliseconds,
  player,
});

test('only a faster time is kept, even when two tabs race', async () => {
  const [first, second] = [await openTab(), await openTab()];
  const added = await Promise.all([
    first.bestTimes.add([time(9900)]),
    second.bestTimes.add([time(9000)]),
    first.bestTimes.add([time(9500), time(50_000, '', 'expert')]),
  ]);
  expect(added.flat()).toContainEqual(time(9000));
  await first.bestTimes.add([time(9900, 'Bo')]);
  await second.bestTimes.add([time(9000, 'Ana')]);
  expect(await second.bestTimes.add([time(9000)])).toEqual([]);
  expect(await (await openTab()).bestTimes.load()).toEqual([
    time(9000, 'Ana'),
    time(50_000, '', 'expert'),
  ]);
});

test('version 1 opens whole, and a record that cannot be read is never overwritten', async () => {
  const database = await openDB('minado', 1, {
    upgrade: (created) => created.createObjectStore('records'),
  });
  const newer = { version: 2, data: time(1, '', 'expert') };
  await database.put('records', { version: 1, data: time(9000, '<b>Zoë</b>') }, [
    'best-times',
    'beginner',
  ]);
  await database.put('records', newer, ['best-times', 'expert']);
  const tab = await openTab();
  await tab.bestTimes.add([time(0, '', 'expert')]);
  expect(await tab.bestTimes.load()).toEqual([time(9000, '<b>Zoë</b>')]);
  expect(await database.get('records', ['best-times', 'expert'])).toEqual(newer);
  expect(tab.useStorageProblem.getState().problem).toBe('set-aside');
});

test('when storage is full, items live on in memory and are saved with the next', async () => {
  const tab = await openTab();
  await tab.bestTimes.add([time(60_000, '', 'expert')]);
  const fault = vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(() => {
    throw new DOMException('full', 'QuotaExceededError');
  });
  expect(await tab.bestTimes.add([time(9000)])).toHaveLength(1);
  expect(await tab.bestTimes.add([time(9500)])).toEqual([]);
  expect(await tab.bestTimes.add([time(70_000, '', 'expert')])).toEqual([]);
  expect(await tab.bestTimes.load()).toEqual([time(60_000, '', 'expert'), time(9000)]);
  expect(tab.useStorageProblem.getState().problem).toBe('unavailable');

  fault.mockRestore();
  await tab.bestTimes.add([time(50_000, '', 'expert')]);
  expect(await (await openTab()).bestTimes.load()).toHaveLength(2);
});

test('a connection that dies with no event is opened again, and nothing is lost', async () => {
  const tab = await openTab();
  const transactions = vi.spyOn(IDBDatabase.prototype, 'transaction');
  await tab.bestTimes.add([time(9000)]);
  transactions.mock.contexts[0].close();
  await tab.bestTimes.add([time(50_000, '', 'expert')]);
  expect(await (await openTab()).bestTimes.load()).toHaveLength(2);
  expect(tab.useStorageProblem.getState().problem).toBeNull();
});

test('while the database cannot be opened, earlier records stay and later ones wait', async () => {
  const tab = await openTab();
  await tab.bestTimes.add([time(9000)]);
  await tab.bestTimes.load();
  const faults = [vi.spyOn(IDBDatabase.prototype, 'transaction'), vi.spyOn(indexedDB, 'open')];
  for (const fault of faults)
    fault.mockImplementation(() => {
      throw new DOMException('lost', 'UnknownError');
    });
  await tab.bestTimes.add([time(50_000, '', 'expert')]);
  expect(await tab.bestTimes.load()).toHaveLength(2);
  vi.restoreAllMocks();
  await tab.bestTimes.add([time(20_000, '', 'intermediate')]);
  expect(await (await openTab()).bestTimes.load()).toHaveLength(3);
});

test('a write reads back what it changed, and not the whole list', async () => {
  const { replays } = await openTab();
  await replays.add([{ id: 'a', save: '1' }]);
  let shown = [];
  await replays.watch((items) => {
    shown = items.map(({ id }) => id);
  });
  const getAll = vi.spyOn(IDBObjectStore.prototype, 'getAll');
  await replays.add([{ id: 'b', save: '2' }]);
  await expect.poll(() => shown).toEqual(['a', 'b']);
  await replays.remove(['a']);
  await expect.poll(() => shown).toEqual(['b']);
  expect(getAll).not.toHaveBeenCalled();
});
