import { beforeEach, expect, test, vi } from 'vitest';

const KEY = 'minado:best-times';
const saved = (data, version = 1) => JSON.stringify({ version, data });
const ANA = { milliseconds: 9000, name: 'Ana' };

/** A new page load: the stores read storage as they are imported. */
async function openTab() {
  vi.resetModules();
  const modules = [
    await import('./bestTimes.js'),
    await import('./settings.js'),
    await import('./storage.js'),
  ];
  return Object.assign({}, ...modules);
}

const breakStorage = (method) =>
  vi.spyOn(Storage.prototype, method).mockImplementation(() => {
    throw new DOMException('refused');
  });

beforeEach(() => {
  vi.restoreAllMocks();
  localStorage.clear();
});

test('version 1 of each format opens whole', async () => {
  localStorage.setItem(
    KEY,
    '{"version":1,"data":{"expert":{"milliseconds":61234,"name":"<b>Zoë</b>"}}}',
  );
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
    playerName: 'Zoë',
  };
  localStorage.setItem('minado:settings', saved(settings));
  const tab = await openTab();
  expect(tab.useBestTimes.getState()).toEqual({
    expert: { milliseconds: 61234, name: '<b>Zoë</b>' },
  });
  expect(tab.useSettings.getState()).toEqual(settings);
  expect(tab.useStorageProblem.getState().problem).toBeNull();
});

test('only a faster time is kept, and it survives a reload', async () => {
  const { recordTime } = await openTab();
  expect([9500, 9000, 9000, 9001].map((ms) => recordTime('beginner', ms, 'Ana'))).toEqual([
    true,
    true,
    false,
    false,
  ]);
  expect((await openTab()).useBestTimes.getState()).toEqual({ beginner: ANA });
});

test("two tabs keep each other's times and settings", async () => {
  const [first, second] = [await openTab(), await openTab()];
  first.recordTime('beginner', 9900, '');
  second.recordTime('beginner', 9000, 'Ana');
  first.signTime('beginner', 9900, 'Bo');
  first.recordTime('expert', 9000, 'Ana');
  first.changeSettings({ sound: true });
  second.changeSettings({ theme: 'dark' });
  const third = await openTab();
  expect(third.useBestTimes.getState()).toEqual({ beginner: ANA, expert: ANA });
  expect(third.useSettings.getState()).toMatchObject({ sound: true, theme: 'dark' });
});

test.each([
  ['cut off', saved({ beginner: ANA }).slice(0, -9)],
  ['empty', ''],
  ['not an envelope', 'null'],
  ['from a newer version', saved({ beginner: ANA }, 2)],
  ['of the wrong shape', saved({ beginner: { milliseconds: 'fast' } })],
])('data that is %s is set aside, beside any earlier copy', async (_, text) => {
  localStorage.setItem(`${KEY}:unreadable:1`, 'earlier');
  localStorage.setItem(KEY, text);
  const tab = await openTab();
  tab.recordTime('expert', 9000, 'Ana');
  expect({ ...localStorage }).toEqual({
    [KEY]: saved({ expert: ANA }),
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
  (await openTab()).recordTime('expert', 9000, 'Ana');
  expect({ ...localStorage }).toEqual({ [KEY]: '{damaged' });
});

test.each(['getItem', 'setItem'])(
  'when %s fails, times live on in memory and are saved later',
  async (method) => {
    const fault = breakStorage(method);
    const tab = await openTab();
    tab.recordTime('beginner', 9000, 'Ana');
    expect(tab.recordTime('beginner', 9500, 'Bo')).toBe(false);
    expect(tab.useStorageProblem.getState().problem).toBe('unavailable');

    fault.mockRestore();
    localStorage.setItem(KEY, saved({ intermediate: ANA }));
    tab.recordTime('expert', 9000, 'Ana');
    expect(JSON.parse(localStorage.getItem(KEY)).data).toEqual({
      beginner: ANA,
      intermediate: ANA,
      expert: ANA,
    });
  },
);
