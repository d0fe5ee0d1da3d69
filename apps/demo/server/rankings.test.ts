import { JSDOM } from 'jsdom';
import { expect, test } from 'vitest';
import { sweep } from './services.js';
import { hangmanGame, mastermindRecord } from './testing/players.js';
import { newDatabase, spawnScript, startApi } from './testing/servers.js';

const DAY = 86_400_000;
const NAMES = [
  'Ann',
  'ann',
  'Ánn',
  '🙂🙂',
  '🙃🙃',
  '李明',
  `<b a="1">&'`,
  "x') or 1=1 --",
  '\\%_ ]]>',
  '🙂'.repeat(32),
];

test('a player has one row, their best, and ties go to the first; pages go on counting', async () => {
  const { win, times, call } = await startApi();
  const ranks = [];
  for (const [player, time] of [
    ['Ana', 9000],
    ['Bo', 7000],
    ['Ana', 7000],
    ['Ana', 8000],
    ['Cy', 6000],
  ])
    ranks.push((await win(player, time)).rank);
  expect(ranks).toEqual([1, 1, 2, 2, 1]);
  expect(await times()).toEqual(['1 Cy 6000', '2 Bo 7000', '3 Ana 7000']);
  expect(await times('pageSize=2&page=2')).toEqual(['3 Ana 7000']);
  const hasMore = async (size) =>
    (await call(`rankings/minesweeper/intermediate?pageSize=${size}`)).hasMore;
  expect([await hasMore(2), await hasMore(3)]).toEqual([true, false]);
});

test('today and this week follow UTC and Monday, and old standings are cleared', async () => {
  const { win, times, clock, services, rows } = await startApi();
  await win('Ana', 5000);
  clock.time += 4.5 * DAY - 1;
  await win('Ana', 8000);
  expect([await times('period=week'), await times('period=today')]).toEqual([
    ['1 Ana 5000'],
    ['1 Ana 8000'],
  ]);
  clock.time += 1;
  await sweep(services);
  expect([await times(), await times('period=week'), await times('period=today')]).toEqual([
    ['1 Ana 5000'],
    [],
    [],
  ]);
  expect(await rows('standings')).toHaveLength(1);
});

test('Mastermind ranks by wins and then attempts, and Hangman by points', async () => {
  const { guess, call, publish } = await startApi();
  for (const [player, misses] of [
    ['Lucky', 0],
    ['Slow', 6],
    ['Slow', 5],
    ['Quick', 2],
    ['Quick', 3],
    ['Quick', 8],
    ['Never', 8],
  ])
    await guess(player, misses);
  expect((await call('rankings/mastermind/easy')).entries).toMatchObject([
    { player: 'Quick', wins: 2, matches: 3, averageAttempts: 3.5 },
    { player: 'Slow', wins: 2, matches: 2, averageAttempts: 6.5 },
    { player: 'Lucky', wins: 1, matches: 1, averageAttempts: 1 },
    { player: 'Never', wins: 0, matches: 1, averageAttempts: null },
  ]);

  const best = {};
  for (const [player, words] of [
    ['Ana', 1],
    ['Bo', 10],
    ['Bo', 1],
  ]) {
    const { ticket, secret } = await call('tickets', { game: 'hangman', level: 'easy' });
    const { record, points } = hangmanGame(secret, words);
    best[player] ??= points;
    await publish(ticket, record, player);
  }
  expect((await call('rankings/hangman/easy')).entries).toMatchObject([
    { player: 'Bo', points: best.Bo },
    { player: 'Ana', points: best.Ana },
  ]);
});

test('names stay text and stay apart, in the list and in the XML of published matches', async () => {
  const { guess, call, origin } = await startApi();
  for (const name of [...NAMES, 'A\u0301nn']) await guess(name, name === 'ann' ? 8 : 1);
  const { ticket, code } = await call('tickets', { game: 'mastermind', level: 'easy' });
  await call('results', { ticket, record: mastermindRecord(code) });
  expect(
    (await call('rankings/mastermind/easy')).entries.map(({ player }) => player).sort(),
  ).toEqual([...NAMES].sort());

  const xml = await (await fetch(`${origin}/api/matches/mastermind/easy`)).text();
  const { document } = new JSDOM(xml, { contentType: 'application/xml' }).window;
  const texts = (tag) => [...document.querySelectorAll(tag)].map(({ textContent }) => textContent);
  expect(texts('player')).toEqual([...NAMES, 'Ánn']);
  expect([texts('result').slice(0, 2), texts('attempts').slice(0, 2)]).toEqual([
    ['won', 'lost'],
    ['2', '8'],
  ]);
});

test("the operator's command removes an entry for good, and the next best takes its place", async () => {
  const env = { DATABASE_URL: newDatabase() };
  const { win, times, call } = await startApi(env);
  await win('Ana', 9000);
  await win('Bo', 8000);
  const { id, ticket } = await win('Ana', 1000);
  const remove = async (...args) => {
    const { exit, output } = spawnScript('../commands/removeEntry.ts', env, ...args);
    return [(await exit)[0], output.text.trim()];
  };
  expect(await remove(`${id}`)).toEqual([0, 'Removed 1 entry.']);
  expect([
    (await call('entries', { ticket, player: 'Ana' })).code,
    (await call(`replays/${id}`)).status,
  ]).toEqual(['entry-removed', 404]);
  expect(await times('period=today')).toEqual(['1 Bo 8000', '2 Ana 9000']);
  expect(await remove('--player', 'Bo')).toEqual([0, 'Removed 1 entry.']);
  expect(await remove(`${id}`)).toEqual([1, expect.stringContaining('No published entry')]);
  expect(await times()).toEqual(['1 Ana 9000']);
});
