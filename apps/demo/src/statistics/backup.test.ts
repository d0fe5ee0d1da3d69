import { expect, test } from 'vitest';
import { openTab } from '../testing/tabs.js';

const GAME = {
  id: 'a',
  playedAt: 5,
  category: 'expert',
  result: 'won',
  unfair: 'seen',
  milliseconds: 9,
  bbbv: 3,
  solvedBbbv: 3,
  clicks: 4,
};
const VERSION_1 = {
  format: 'minado-data',
  version: 1,
  settings: { theme: 'dark', playerName: '<b>Zoë</b>' },
  lists: {
    history: { version: 1, items: [GAME] },
    replays: { version: 1, items: [{ id: 'a', save: 'text' }] },
    'best-times': {
      version: 1,
      items: [{ id: 'expert', milliseconds: 9, playedAt: 5, name: 'Zoë' }],
    },
  },
  values: { 'minado:hangman': 'a game' },
};
const changed = (change) => JSON.stringify({ ...VERSION_1, ...change });

test('version 1 imports whole, once, beside what is there, and exports again', async () => {
  const tab = await openTab();
  await tab.history.add([{ ...GAME, id: 'b' }]);
  await tab.tickets.add([{ id: 'x', ticket: 'private', path: '', issuedAt: 0, stage: 'playing' }]);
  expect(
    await tab.importData(`\ufeff${JSON.stringify(VERSION_1, null, 2).replaceAll('\n', '\r\n')}`),
  ).toEqual({ added: 3 });
  expect(await tab.importData(changed({ values: { 'minado:hangman': 'another' } }))).toEqual({
    added: 0,
  });
  const exported = await tab.exportData();
  expect(JSON.parse(exported)).toMatchObject({
    ...VERSION_1,
    lists: { ...VERSION_1.lists, history: { items: [GAME, { id: 'b' }] } },
  });
  expect(exported).not.toContain('private');
});

test.each([
  ['cat;12', { problem: 'notBackup' }],
  ['{"version":1}', { problem: 'notBackup' }],
  [changed({}).slice(0, -20), { damagedAt: 'JSON' }],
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
