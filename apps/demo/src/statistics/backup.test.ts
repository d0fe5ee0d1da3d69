import { expect, test } from 'vitest';
import { openTab } from '../testing/tabs.js';
import VERSION_1 from './golden/data-1.json';

const [GAME] = VERSION_1.lists.history.items;
const changed = (change) => JSON.stringify({ ...VERSION_1, ...change });

test('version 1 imports whole, once, beside what is there, and exports again', async () => {
  const tab = await openTab();
  await tab.history.add([{ ...GAME, id: 'b' }]);
  expect(
    await tab.importData(`\ufeff${JSON.stringify(VERSION_1, null, 2).replaceAll('\n', '\r\n')}`),
  ).toMatchObject({
    added: { history: 1, 'hangman-scores': 1 },
    inPlay: expect.arrayContaining(['hangman']),
  });
  expect(await tab.importData(changed({ values: { 'minado:hangman': 'another' } }))).toMatchObject({
    added: { history: 0, 'hangman-scores': 0 },
    inPlay: [],
  });
  const exported = await tab.exportData();
  expect(JSON.parse(exported)).toMatchObject({
    ...VERSION_1,
    values: { 'minado:hangman-settings': VERSION_1.values['minado:hangman-settings'] },
    lists: { ...VERSION_1.lists, history: { items: [GAME, { id: 'b' }] } },
  });
});

test('a name comes with its file, which says that it is private', async () => {
  const tab = await openTab();
  const key = { id: 'k'.repeat(32), addedAt: 0, names: ['Ana'], isShown: true };
  await (await import('../ranking/keys.js')).nameKeys.add([key]);
  (await import('../ranking/choice.js')).useRanked.change({ player: 'Ana', key: key.id });
  const exported = await tab.exportData();
  expect(exported.slice(0, 80)).toContain('Keep this file private');

  localStorage.clear();
  await (await import('../ranking/keys.js')).nameKeys.clear();
  await (await openTab()).importData(exported);
  expect(await (await import('../ranking/keys.js')).nameKeys.load()).toEqual([key]);
  expect((await import('../ranking/choice.js')).useRanked.getState()).toMatchObject({
    player: 'Ana',
    key: key.id,
  });
});

test("version 1 of the word games' own values opens whole", async () => {
  const tab = await openTab();
  await tab.importData(JSON.stringify(VERSION_1));
  const slots = [
    (await import('../hangman/game.js')).HANGMAN,
    (await import('../mastermind/game.js')).MASTERMIND,
  ];
  const { usePreferences, hangmanWords } = await import('../hangman/words.js');
  usePreferences.follow();
  for (const slot of slots) tab.takeWaitingGames(slot);
  expect([
    slots.map((slot) => tab.keptRecord(slot).id),
    usePreferences.getState(),
    await hangmanWords.load(),
  ]).toMatchObject([['h2', 'm2'], { level: 'hard', usesOwnList: true }, [{ name: 'class.txt' }]]);
});

test('version 1 of a ticket opens whole', async () => {
  const ticket = {
    id: 'x',
    ticket: 't',
    path: '/ranking/hangman/easy',
    issuedAt: 1,
    stage: 'refused',
    record: 'r',
    player: 'Zoë',
    milliseconds: 2,
    rank: 3,
    refusal: 'paused',
  };
  await (await openTab()).tickets.add([ticket]);
  expect(await (await openTab()).tickets.load()).toEqual([ticket]);
});

test.each([
  ['cat;12', { problem: 'notBackup' }],
  ['{"version":1}', { problem: 'notBackup' }],
  [changed({}).slice(0, -20), { problem: 'cutOff' }],
  [changed({ version: 2 }), { problem: 'newer' }],
  [
    changed({ lists: { ...VERSION_1.lists, later: { version: 1, items: [] } } }),
    { problem: 'newer' },
  ],
  [changed({ settings: { theme: 'pink' } }), { damagedAt: 'settings.theme' }],
  [changed({ values: { 'another-site': '' } }), { damagedAt: 'values.another-site' }],
  [
    changed({ lists: { ...VERSION_1.lists, replays: { version: 1, items: [{ id: 7 }] } } }),
    { damagedAt: 'lists.replays.0.id' },
  ],
])('a bad file is explained, and none of it is stored (%#)', async (text, outcome) => {
  const tab = await openTab();
  expect(await tab.importData(text)).toEqual(outcome);
  expect([await tab.history.load(), tab.useSettings.getState().theme]).toEqual([[], 'classic']);
});

test("a file's rooms join this browser's, with their owners' keys", async () => {
  const rooms = (data) =>
    localStorage.setItem('minado:rooms', JSON.stringify({ version: 1, data }));
  rooms({ AAAAAA: { key: 'a', ownerKey: 'mine' }, BBBBBB: { key: 'b' } });
  const file = await (await openTab()).exportData();
  rooms({ AAAAAA: { key: 'here' }, CCCCCC: { key: 'c' } });
  await (await openTab()).importData(file);
  expect(JSON.parse(localStorage.getItem('minado:rooms')).data).toEqual({
    AAAAAA: { key: 'here', ownerKey: 'mine' },
    BBBBBB: { key: 'b' },
    CCCCCC: { key: 'c' },
  });
});
