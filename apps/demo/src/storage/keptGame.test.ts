import { createGame } from '@minado/core';
import { loadGame, saveGame } from '@minado/core/replay';
import { expect, test, vi } from 'vitest';
import { openTab } from '../testing/tabs.js';

const KEY = 'minado:minesweeper';

/** A game in play, in the format of a waiting game. */
function firstFormat(id, marks = 0) {
  const game = createGame({ layout: ['*.*.', '....'] });
  game.reveal(1, 0);
  for (let x = 0; x < marks; x++) game.mark(x, 1);
  const attempt = { id, playedAt: 5, source: 'dealt', isRecorded: false, isPausedByPlayer: false };
  return JSON.stringify({ version: 1, data: { game: saveGame(game), attempt } });
}

function take(tab) {
  tab.takeWaitingGames(tab.MINESWEEPER);
  const { id, save } = tab.keptRecord(tab.MINESWEEPER);
  const game = loadGame(save);
  return [id, game.moves().length, game.getState().assisted];
}

function finish() {
  localStorage.setItem(
    `${KEY}-game`,
    localStorage.getItem(`${KEY}-game`).replace('playing', 'lost'),
  );
}

test("where two tabs had a game each, this tab's comes first and the other waits for it", async () => {
  sessionStorage.setItem(KEY, firstFormat('own'));
  localStorage.setItem(KEY, firstFormat('other'));
  const tab = await openTab();
  expect([take(tab)[0], take(tab)[0]]).toEqual(['own', 'own']);
  finish();
  expect([take(tab)[0], sessionStorage.length, Object.keys(localStorage)]).toEqual([
    'other',
    0,
    [`${KEY}-game`],
  ]);
});

test.each([
  [0, 2],
  [2, 0],
])('of two copies of one game, the further is taken', async (own, shared) => {
  sessionStorage.setItem(KEY, firstFormat('a', own));
  localStorage.setItem(KEY, firstFormat('a', shared));
  expect(take(await openTab())).toEqual(['a', 3, false]);
});

test('with storage full, the game is played and its only stored copy stays', async () => {
  const text = firstFormat('a');
  localStorage.setItem(KEY, text);
  const tab = await openTab();
  vi.spyOn(Storage.prototype, 'setItem').mockImplementation(() => {
    throw new DOMException('full');
  });
  expect([take(tab)[0], take(tab)[0], localStorage.getItem(KEY)]).toEqual(['a', 'a', text]);
});

test('an imported game goes on as assisted, but never in place of one in play', async () => {
  localStorage.setItem(KEY, firstFormat('exported'));
  const tab = await openTab();
  take(tab);
  const file = await tab.exportData();
  await tab.importData(file);
  expect(take(tab)).toEqual(['exported', 1, false]);

  localStorage.clear();
  localStorage.setItem(KEY, firstFormat('here'));
  take(tab);
  await tab.importData(file);
  expect(take(tab)[0]).toBe('here');
  finish();
  expect(take(tab)).toEqual(['exported', 2, true]);
});

test('imported games wait in line behind one that is waiting already', async () => {
  const tab = await openTab();
  const files = [];
  for (const id of ['first', 'second', 'third', 'here']) {
    localStorage.clear();
    localStorage.setItem(KEY, firstFormat(id));
    take(tab);
    files.push(await tab.exportData());
  }
  for (const file of [...files, ...files]) await tab.importData(file);
  const everything = await tab.exportData();
  localStorage.clear();
  await tab.importData(everything);
  const ids = files.map(() => {
    const [id] = take(tab);
    finish();
    return id;
  });
  expect([ids, Object.keys(localStorage).filter((key) => key.startsWith(KEY))]).toEqual([
    ['here', 'first', 'second', 'third'],
    [`${KEY}-game`],
  ]);
});
