import { formatMatchesXml } from '@minado/core/mastermind';
import { JSDOM } from 'jsdom';
import { expect, test } from 'vitest';
import { keyFor } from '../testing/players.js';
import { operate, startApi } from '../testing/servers.js';

const DAY = 86_400_000;
const NAMES = [
  'Ann',
  'Bo',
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
    ['Ana', 90_000],
    ['Bo', 70_000],
    ['Ana', 70_000],
    ['Ana', 80_000],
    ['Cy', 60_000],
  ])
    ranks.push((await win(player, time)).rank);
  expect(ranks).toEqual([1, 1, 2, 2, 1]);
  expect(await times()).toEqual(['1 Cy 60000', '2 Bo 70000', '3 Ana 70000']);
  expect(await times('pageSize=2&page=2')).toEqual(['3 Ana 70000']);
  const hasMore = async (size) =>
    (await call(`rankings/minesweeper/intermediate?pageSize=${size}`)).hasMore;
  expect([await hasMore(2), await hasMore(3)]).toEqual([true, false]);
});

test('today and this week follow UTC and Monday, and old standings are cleared', async () => {
  const { win, times, clock, app, rows } = await startApi();
  await win('Ana', 50_000);
  clock.time += 4.5 * DAY - 1;
  await win('Ana', 80_000);
  expect([await times('period=week'), await times('period=today')]).toEqual([
    ['1 Ana 50000'],
    ['1 Ana 80000'],
  ]);
  clock.time += 1;
  await app.sweep();
  expect([await times(), await times('period=week'), await times('period=today')]).toEqual([
    ['1 Ana 50000'],
    [],
    [],
  ]);
  expect(await rows('standings')).toHaveLength(1);
});

test('Mastermind ranks by wins and then attempts, and Hangman by points', async () => {
  const { guess, call, spell } = await startApi();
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
    const { points } = await spell(player, words);
    best[player] ??= points;
  }
  expect((await call('rankings/hangman/easy')).entries).toMatchObject([
    { player: 'Bo', points: best.Bo },
    { player: 'Ana', points: best.Ana },
  ]);
});

test('names stay text and stay apart, in the list and in the XML of published matches', async () => {
  const { guess, call, origin } = await startApi();
  for (const name of [...NAMES, 'A\u0301nn'])
    await guess(name, name === 'Bo' ? 8 : 1, keyFor(name.normalize()));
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
  const api = await startApi();
  const { win, times, call } = api;
  await win('Ana', 90_000);
  await win('Bo', 80_000);
  const { id } = await win('Ana', 10_000);
  const remove = (...args) => operate(api, 'removeEntry', ...args);
  expect(await remove(`${id}`)).toEqual([0, 'Removed 1 entry.']);
  expect([
    (await call(`entries?ids=${id}`)).entries[0].standing,
    (await call(`replays/${id}`)).status,
  ]).toEqual(['removed', 404]);
  expect(await times('period=today')).toEqual(['1 Bo 80000', '2 Ana 90000']);
  expect(await remove('--player', 'Bo')).toEqual([0, 'Removed 1 entry.']);
  expect(await remove(`${id}`)).toEqual([1, expect.stringContaining('No published entry')]);
  expect(await times()).toEqual(['1 Ana 90000']);
});

test('every page and rank is right while a long list with many ties changes', async () => {
  const api = await startApi();
  const db = await api.services.database.open();
  const list = { game: 'mastermind', level: 'easy', period: 'all' };
  const row = (i) => ({ player: `P${i}`, first_key: -(i % 3), second_key: (i % 7) / 3 + 1 });
  const standings = Array.from({ length: 730 }, (_, i) => ({
    ...list,
    ...row(i),
    result_id: 1000 + i,
    matches: 3,
    finished_at: 0,
  }));
  await db.insertInto('standings').values(standings).execute();

  const sorted = async () =>
    (await api.rows('standings'))
      .filter(({ period }) => period === 'all')
      .sort(
        (a, b) =>
          a.first_key - b.first_key || a.second_key - b.second_key || a.result_id - b.result_id,
      )
      .map(({ player }) => player);
  for (let turn = 0; turn < 24; turn++) {
    const { id, player, rank } = await api.guess(`New ${turn % 7}`, (turn * 5) % 8);
    expect(rank).toBe((await sorted()).indexOf(player) + 1);
    const { entries } = await api.call(`rankings/mastermind/easy?entry=${id}`);
    expect(entries).toContainEqual(expect.objectContaining({ player, rank }));
    if (turn % 3 === 0) await api.call('withdrawals', { id, key: keyFor(player) });
  }
  const shown = [];
  for (let page = 1; page <= 25; page++)
    shown.push(...(await api.call(`rankings/mastermind/easy?pageSize=33&page=${page}`)).entries);
  expect(shown.map(({ player }) => player)).toEqual(await sorted());
});

test('the XML of many matches is whole and in order, past long runs of unpublished ones', async () => {
  const { services, origin } = await startApi();
  const players = Array.from({ length: 1500 }, (_, i) => (i > 300 && i < 900 ? null : `P${i}`));
  const match = {
    game: 'mastermind',
    level: 'easy',
    won: 1,
    score: 4,
    record: '',
    finished_at: 0,
    removed: 0,
  };
  const rows = players.map((player, i) => ({ ...match, player, ticket: `${i}` }));
  await (await services.database.open()).insertInto('results').values(rows).execute();
  const expected = players
    .filter(Boolean)
    .map((player) => ({ player, attempts: 4, result: 'won', playedAt: 0 }));
  expect(await (await fetch(`${origin}/api/matches/mastermind/easy`)).text()).toBe(
    formatMatchesXml(expected, { level: 'easy' }),
  );
});
