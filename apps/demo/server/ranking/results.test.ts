import { loadGame, measure } from '@minado/core/replay';
import { expect, test } from 'vitest';
import { cellsOf, keyFor } from '../testing/players.js';
import { startApi } from '../testing/servers.js';

const ANA = { player: 'Ana', key: keyFor('Ana') };
const BOARD = { game: 'minesweeper', level: 'intermediate', ...ANA };
const CODE = { game: 'mastermind', level: 'easy', ...ANA };
const START = { type: 'reveal', x: 4, y: 4 };
const DAY = 86_400_000;

test("a win is listed once, in the server's time, with its replay", async () => {
  const { begin, clock, call, rows, times } = await startApi();
  const game = await begin(BOARD);
  await game.play(START);
  clock.time += 61_234;
  const { settled } = await game.play(...cellsOf((await game.secret()).layout));
  expect(settled.result).toMatchObject({
    player: 'Ana',
    result: 'won',
    milliseconds: 61_234,
    rank: 1,
  });
  clock.time += 5000;
  expect((await game.play()).settled).toEqual(settled);
  expect([await times(), (await rows('results')).length]).toEqual([['1 Ana 61234'], 1]);
  const { record, player } = await call(`replays/${settled.result.id}`);
  expect([loadGame(record).elapsed(), player]).toEqual([61_234, 'Ana']);
  expect(JSON.stringify([await rows('game_log'), await rows('results')])).not.toMatch(
    new RegExp(`${ANA.key}|${game.seat.key}`),
  );
});

test('no answer holds the code or the words before the end', async () => {
  const { begin } = await startApi();
  const code = await begin({ ...CODE, level: 'hard' });
  const words = await begin({ ...CODE, game: 'hangman', level: 'hard' });
  const sent = JSON.stringify([
    code,
    await code.play(),
    words,
    await words.play({ type: 'start' }),
  ]);
  const secrets = [
    (await code.secret()).code,
    ...(await words.secret()).secret.map(({ word }) => word),
  ];
  expect(secrets.filter((secret) => sent.includes(`"${secret}"`))).toEqual([]);
  expect(sent).toContain('"status":"playing"');
});

test('a match that is lost, given up or left counts, and cannot be withdrawn', async () => {
  const { begin, guess, call, clock, app } = await startApi();
  const miss = async (game) =>
    game.play({ type: 'guess', guess: (await game.secret()).code === '1111' ? '2222' : '1111' });
  const lost = await guess('Ana', 8, ANA.key, 0);
  const givenUp = await begin(CODE);
  await miss(givenUp);
  await miss(await begin(CODE, { previous: givenUp.seat.key }));
  await begin(CODE);
  const row = async () => (await call('rankings/mastermind/easy')).entries;
  expect(await row()).toMatchObject([{ wins: 0, matches: 2 }]);
  clock.time += DAY;
  await app.sweep();
  expect(await row()).toMatchObject([{ wins: 0, matches: 3 }]);
  expect((await call('withdrawals', { id: lost.id, key: ANA.key })).code).toBe('not-a-win');
});

test('a lost board counts as a game, and has no time and no replay', async () => {
  const { begin, win, call, times } = await startApi();
  const game = await begin(BOARD);
  await game.play(START);
  const lost = await game.play(cellsOf((await game.secret()).layout, '*')[0]);
  expect([lost.result, lost.rank, loadGame(lost.record).getState().status]).toEqual([
    'lost',
    undefined,
    'lost',
  ]);
  expect([await times(), (await call(`replays/${lost.id}`)).status]).toEqual([[], 404]);
  await win('Ana');
  expect((await call('rankings/minesweeper/intermediate')).entries).toMatchObject([
    { milliseconds: 50_000, matches: 2 },
  ]);
});

test('a no-guess board is listed apart', async () => {
  const { win, times } = await startApi();
  expect((await win('Ana', 50_000, { noGuess: true })).level).toBe('intermediate-no-guess');
  expect([await times(), await times('noGuess=true')]).toEqual([[], ['1 Ana 50000']]);
});

test('no beginner board is won by its first click', async () => {
  const { begin } = await startApi();
  for (let i = 0; i < 20; i++) {
    const game = await begin({ ...BOARD, level: 'beginner' });
    await game.play(START);
    const { layout, minBbbv } = await game.secret();
    expect([minBbbv, measure(layout).bbbv >= 2]).toEqual([2, true]);
  }
});

test('a class behind one address is never refused, and one name is', async () => {
  const { begin } = await startApi({ RATE_LIMIT: '40' });
  const play = async (player, games) => {
    const statuses = [];
    for (let i = 0; i < games; i++) {
      const game = await begin({ ...BOARD, player, key: keyFor(player) });
      statuses.push(game.status === 200 ? (await game.play(START)).status : game.status);
    }
    return statuses;
  };
  const pupils = await Promise.all(Array.from({ length: 35 }, (_, i) => play(`Pupil ${i}`, 6)));
  expect(new Set(pupils.flat())).toEqual(new Set([200]));
  expect((await play('Pupil 0', 120)).at(-1)).toBe(429);
});
