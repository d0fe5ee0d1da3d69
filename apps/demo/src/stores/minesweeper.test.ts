import { expect, test, vi } from 'vitest';
import { summarize } from '../statistics/summary.js';
import { openTab } from '../testing/tabs.js';

const gameOf = (tab) => tab.useMinesweeperStore.getState().game;
const results = async (tab) =>
  (await tab.history.load()).map(({ result, unfair }) => `${result} ${unfair ?? ''}`.trim()).sort();
const settle = (tab, expected) =>
  vi.waitFor(async () => expect(await results(tab)).toEqual(expected));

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
  await vi.waitFor(() =>
    expect(second.useMinesweeperStore.getState().attempt.isRecorded).toBe(true),
  );
  expect([
    gameOf(second).getState().status,
    await results(second),
    await second.bestTimes.load(),
  ]).toEqual(['won', ['lost'], []]);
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

test('streaks and times follow the order of play, and only fair wins have times', () => {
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
    won: 4,
    streak: 1,
    longestStreak: 3,
    times: [30, 20, 40],
    best: 20,
    average: 30,
  });
});
