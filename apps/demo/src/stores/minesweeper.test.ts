import { expect, test, vi } from 'vitest';
import { summarize } from '../statistics/summary.js';
import { openTab } from '../testing/tabs.js';

const SOON = { timeout: 20_000 };
const gameOf = (tab) => tab.useMinesweeperStore.getState().game;
const results = async (tab) =>
  (await tab.history.load()).map(({ result, unfair }) => `${result} ${unfair ?? ''}`.trim()).sort();
const settle = (tab, expected) =>
  vi.waitFor(async () => expect(await results(tab)).toEqual(expected), SOON);

function open(game, symbol) {
  game.layout().forEach((row, y) => {
    for (const { index } of row.matchAll(symbol)) game.reveal(index, y);
  });
}
const win = (game) => open(game, /\./g);
const lose = (game) => open(game, /\*/g);

async function begin() {
  const tab = await openTab();
  tab.playBoard('expert');
  gameOf(tab).reveal(0, 0);
  return tab;
}

test('the first ending counts, and an abandoned game is played and not won', async () => {
  const tab = await begin();
  const game = gameOf(tab);
  lose(game);
  game.undo();
  win(game);
  game.retry();
  game.reveal(0, 0);
  win(game);
  game.restart();
  game.reveal(0, 0);
  game.restart();
  game.restart();
  await settle(tab, ['lost', 'unfinished', 'won assisted']);
  expect(await tab.bestTimes.load()).toEqual([]);
});

test('a board that was lost in one tab sets no best time in another', async () => {
  const first = await begin();
  const second = await openTab();
  lose(gameOf(first));
  await settle(first, ['lost']);
  second.showGame(gameOf(second));
  win(gameOf(second));
  await vi.waitFor(
    () => expect(second.useMinesweeperStore.getState().attempt.isRecorded).toBe(true),
    SOON,
  );
  expect([
    gameOf(second).getState().status,
    await results(second),
    await second.bestTimes.load(),
  ]).toEqual(['won', ['lost'], []]);
});

test.each([
  ['a retry', (game) => game.retry(), 'won seen'],
  ['a hint', (game) => game.assist(), 'won assisted'],
])('after %s in one tab, a win in another sets no best time', async (_, peek, result) => {
  const first = await begin();
  await settle(first, ['unfinished']);
  const second = await openTab();
  peek(gameOf(first));
  await settle(first, [result.replace('won', 'unfinished')]);
  second.showGame(gameOf(second));
  win(gameOf(second));
  await settle(second, [result]);
  expect(await second.bestTimes.load()).toEqual([]);
});

test("an untouched board never replaces another tab's game", async () => {
  const idle = await openTab();
  const { id } = (await begin()).useMinesweeperStore.getState().attempt;
  sessionStorage.clear();
  idle.playBoard('beginner');
  sessionStorage.clear();
  expect((await openTab()).useMinesweeperStore.getState().attempt.id).toBe(id);
});

test('a reload takes the further of two copies of one game', async () => {
  const tab = await begin();
  const stale = sessionStorage.getItem('minado:minesweeper');
  gameOf(tab).assist();
  sessionStorage.setItem('minado:minesweeper', stale);
  expect(gameOf(await openTab()).getState().assisted).toBe(true);
});

test("an import takes up its game in progress, but never in place of another's", async () => {
  const first = await begin();
  const [layout, data] = [gameOf(first).layout(), await first.exportData()];
  const other = await begin();
  await other.importData(data);
  expect(gameOf(other).layout()).not.toEqual(layout);
  other.playBoard('beginner');
  await other.importData(data);
  expect([gameOf(other).layout(), gameOf(other).getState().assisted]).toEqual([layout, true]);
});

test('version 1 of the game in progress opens whole', async () => {
  const attempt = {
    id: 'a',
    playedAt: 5,
    source: 'given',
    isRecorded: false,
    isPausedByPlayer: true,
  };
  localStorage.setItem(
    'minado:minesweeper',
    JSON.stringify({
      version: 1,
      data: { game: 'minesweeper.1.CQkKAAAAAYEFAAA.f5477e39', attempt },
    }),
  );
  const tab = await openTab();
  expect([gameOf(tab).cellAt(8, 8), tab.useMinesweeperStore.getState().attempt]).toEqual([
    'flag',
    attempt,
  ]);
});

test('streaks and times follow the order of play, and only fair games count', () => {
  const games = [
    ['won', 30],
    ['won', 10, 'assisted'],
    ['won', 20],
    ['unfinished', 0],
    ['lost', 5],
    ['won', 40],
  ].map(([result, milliseconds, unfair]) => ({ result, milliseconds, unfair }));
  expect(summarize(games)).toEqual({
    played: 6,
    winRate: 3 / 5,
    streak: 1,
    longestStreak: 2,
    times: [30, 20, 40],
    best: 20,
    average: 30,
  });
});
