import { expect, test, vi } from 'vitest';
import { openTab } from '../testing/tabs.js';

const KEY = 'minado:settings';
const saved = (data, version = 1) => JSON.stringify({ version, data });
const stored = () => JSON.parse(localStorage.getItem(KEY)).data;

const breakStorage = (method) =>
  vi.spyOn(Storage.prototype, method).mockImplementation(() => {
    throw new DOMException('refused');
  });

test('version 1 of the settings opens whole', async () => {
  const settings = {
    level: 'custom',
    custom: { width: 12, height: 5, mines: 7, topology: 'hex' },
    questionMarks: false,
    noGuess: true,
    sound: true,
    locale: 'pt-BR',
    theme: 'custom',
    tileColor: '#112233',
    zoom: '1.5',
    dots: true,
    clickToChord: true,
    flagSwitch: false,
    pauseWhenHidden: false,
    ranked: false,
    playerName: 'Zoë',
  };
  localStorage.setItem('minado:settings', saved(settings));
  const tab = await openTab();
  expect(tab.useSettings.getState()).toMatchObject({ ...settings, difficulty: 'any' });
  expect(tab.useStorageProblem.getState().problem).toBeNull();
});

test("two tabs keep each other's settings", async () => {
  const [first, second] = [await openTab(), await openTab()];
  first.useSettings.change({ sound: true });
  second.useSettings.change({ theme: 'dark' });
  expect((await openTab()).useSettings.getState()).toMatchObject({ sound: true, theme: 'dark' });
});

test.each([
  ['cut off', saved({ sound: true }).slice(0, -9)],
  ['empty', ''],
  ['not an envelope', 'null'],
  ['from a newer version', saved({ sound: true }, 2)],
  ['of the wrong shape', saved({ sound: 'loud' })],
])('data that is %s is set aside, beside any earlier copy', async (_, text) => {
  localStorage.setItem(`${KEY}:unreadable:1`, 'earlier');
  localStorage.setItem(KEY, text);
  const tab = await openTab();
  tab.useSettings.change({ theme: 'dark' });
  expect({ ...localStorage }).toEqual({
    [KEY]: expect.stringContaining('dark'),
    [`${KEY}:unreadable:1`]: 'earlier',
    [`${KEY}:unreadable:2`]: text,
  });
  expect(tab.useStorageProblem.getState().problem).toBe('set-aside');
});

test('a stored board that cannot be played is set aside', async () => {
  const custom = { width: 2, height: 2, mines: 99, topology: 'square' };
  localStorage.setItem('minado:settings', saved({ level: 'custom', custom }));
  expect((await openTab()).useSettings.getState().level).toBe('beginner');
  expect(Object.keys(localStorage)).toEqual(['minado:settings:unreadable:1']);
});

test('damaged data is left in place when there is no room to copy it', async () => {
  localStorage.setItem(KEY, '{damaged');
  const { setItem } = Storage.prototype;
  vi.spyOn(Storage.prototype, 'setItem').mockImplementation(function (key, value) {
    if (key !== KEY) throw new DOMException('full');
    setItem.call(this, key, value);
  });
  (await openTab()).useSettings.change({ sound: true });
  expect({ ...localStorage }).toEqual({ [KEY]: '{damaged' });
});

test.each(['getItem', 'setItem'])(
  'when %s fails, changes live on in memory and are saved later',
  async (method) => {
    const fault = breakStorage(method);
    const tab = await openTab();
    tab.useSettings.change({ sound: true });
    await expect.poll(() => tab.useStorageProblem.getState().problem).toBe('unavailable');

    fault.mockRestore();
    localStorage.setItem(KEY, saved({ dots: true }));
    tab.useSettings.change({ theme: 'dark' });
    expect(stored()).toMatchObject({ sound: true, dots: true, theme: 'dark' });
  },
);
