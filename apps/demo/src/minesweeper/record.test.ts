import { createGame } from '@minado/core';
import { loadGame } from '@minado/core/replay';
import { dailyBoard } from '@minado/core/solver';
import { IDBFactory } from 'fake-indexeddb';
import { expect, test, vi } from 'vitest';
import { summarize } from '../statistics/summary.js';
import { openTab } from '../testing/tabs.js';
import { dailyOutcomes } from './dailyOutcome.js';

function open(game, symbol) {
  game.layout().forEach((row, y) => {
    for (const { index } of row.matchAll(symbol)) game.reveal(index, y);
  });
}
const win = (game) => open(game, /\./g);
const lose = (game) => open(game, /\*/g);

function begin() {
  const game = createGame({ level: 'expert' });
  game.reveal(0, 0);
  return game;
}

test('only the first ending of a game counts', async () => {
  const tab = await openTab();
  const game = begin();
  await tab.recordGame(game, { id: 'a' });
  lose(game);
  await tab.recordGame(game, { id: 'a' });
  game.undo();
  win(game);
  expect(await tab.recordGame(game, { id: 'a' })).toBeUndefined();
  expect(await tab.history.load()).toMatchObject([{ id: 'a', result: 'lost' }]);
});

test.each([
  [
    'a dealt board',
    undefined,
    { id: 'a', category: 'expert', unfair: undefined },
    [{ player: '' }],
  ],
  ['a board from a link', { isGiven: true }, { unfair: 'seen' }, []],
  [
    "yesterday's daily board",
    { day: '2030-01-31' },
    { id: 'daily-2030-01-31', day: '2030-01-31', category: 'daily' },
    [],
  ],
])('a win on %s is entered as what it is', async (_, note, entry, times) => {
  const tab = await openTab();
  tab.useSettings.change({ playerName: 'Ana' });
  const game = begin();
  win(game);
  await tab.recordGame(game, { id: 'a', note });
  expect([await tab.history.load(), await tab.bestTimes.load()]).toMatchObject([[entry], times]);
});

test('a page that closes as soon as a win is in the history has kept its replay', async () => {
  const tab = await openTab();
  const game = begin();
  win(game);
  const { add } = tab.history;
  const entered = new Promise((resolve) =>
    vi
      .spyOn(tab.history, 'add')
      .mockImplementation((games) => new Promise(() => resolve(add(games)))),
  );
  void tab.recordGame(game, { id: 'a' });
  await entered;
  expect(await tab.replays.load()).toMatchObject([{ id: 'a' }]);
});

const DAY = '2030-01-31';

async function outcomeIn(tab) {
  const games = await tab.history.load();
  return [dailyOutcomes(games).get(DAY).type, summarize(games, DAY).streak];
}

test.each([
  ['won', 1, win],
  ['lost', 0, lose],
  ['unfinished', 0, () => {}],
  ['assisted', 0, (game) => [game.assist(), win(game)]],
  ['assisted', 0, (game) => [game.assist(), lose(game)]],
  ['seen', 0, (game, tab) => [tab.noteSeen(game.layout()), win(game)]],
])('a daily board counts as %s, on the screen and in the streak', async (type, streak, play) => {
  const tab = await openTab();
  const yesterdays = begin();
  win(yesterdays);
  await tab.recordGame(yesterdays, { id: 'y', note: { day: '2030-01-30' } });
  const game = createGame({ layout: dailyBoard(DAY).layout });
  game.reveal(7, 7);
  await tab.recordGame(game, { id: 'a', note: { day: DAY } });
  play(game, tab);
  await tab.recordGame(game, { id: 'a', note: { day: DAY } });
  expect(await outcomeIn(tab)).toEqual([type, streak && 2]);
});

test("an import keeps both browsers' tries at a daily board, once each, with their replays", async () => {
  async function browserThat(end, now) {
    vi.stubGlobal('indexedDB', new IDBFactory());
    vi.spyOn(Date, 'now').mockReturnValue(now);
    const tab = await openTab();
    const game = begin();
    end(game);
    await tab.recordGame(game, { id: 'a', note: { day: DAY } });
    return tab;
  }
  const [one, other] = [await browserThat(win, 1), await browserThat(lose, 2)];
  for (const [from, to, newGames] of [
    [one, other, 1],
    [one, other, 0],
    [other, one, 1],
    [one, other, 0],
  ])
    expect((await to.importData(await from.exportData())).added.history).toBe(newGames);
  for (const tab of [one, other]) {
    const games = await tab.history.load();
    expect(games.map(({ result, unfair }) => `${result} ${unfair}`).sort()).toEqual([
      'lost assisted',
      'won undefined',
    ]);
    for (const { id, result } of games)
      expect(loadGame((await tab.replays.get(id)).save).getState().status).toBe(result);
  }
  expect([await outcomeIn(one), await outcomeIn(other)]).toEqual([
    ['won', 1],
    ['won', 1],
  ]);
});
