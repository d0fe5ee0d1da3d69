import { readdirSync, readFileSync } from 'node:fs';
import { measure, measureGame, parseFile, playReplay } from '@minado/core/replay';
import { expect, test } from 'vitest';
import {
  hangmanGame,
  mastermindRecord,
  minesweeperRecord,
  openAll,
  START,
} from '../testing/players.js';
import { operate, startApi } from '../testing/servers.js';
import { isTooFast, LEAST_LUCK } from './referees/limits.js';
import { minesweeper } from './referees/minesweeper.js';
import { luckOf } from './referees/review.js';

const EXPERT = { level: 'expert' };

/** Opens scattered cells first, as only someone who sees the mines would. */
function peek(game) {
  for (let cell = 0; cell < 480; cell += 2) {
    const [x, y] = [(cell * 7) % 30, (cell * 5 + Math.floor(cell / 30)) % 16];
    if (game.layout()[y][x] === '.') game.reveal(x, y);
  }
  openAll(game);
}

test.each([
  ['a clock that stays at 0', 60_000, { time: 0 }, 'too-fast'],
  ['12 seconds', 12_000, { time: 12_000 }, 'too-fast'],
  ['a minute that is sent at once', 10, { time: 60_000 }, 'too-early'],
  ['a look at the mines', 60_000, { time: 60_000, finish: peek }, 'too-lucky'],
  ["the world record's time", 26_700, { time: 26_590 }, undefined],
])('an expert win with %s', async (_, waited, play, heldBack) => {
  const { board, call } = await startApi();
  const { ticket, layout } = await board(EXPERT, waited);
  const send = () => call('results', { ticket, record: minesweeperRecord(layout, play) });
  const answer = await send();
  expect([answer.status, answer.result, answer.publishable, answer.heldBack]).toEqual([
    200,
    'won',
    !heldBack,
    heldBack,
  ]);
  expect(await send()).toEqual(answer);
  const entry = await call('entries', { ticket, player: 'Ana' });
  expect(entry).toMatchObject(
    heldBack ? { status: 422, code: 'held-back', reason: answer.reason } : { rank: 1 },
  );
  expect((await call('rankings/minesweeper/expert')).entries).toHaveLength(heldBack ? 0 : 1);
});

test('word games faster than anyone types are held back', async () => {
  const { deal, call } = await startApi();
  const heldBack = [];
  for (const waited of [20, 10_000]) {
    const mastermind = await deal({ game: 'mastermind', level: 'easy' }, waited);
    const hangman = await deal({ game: 'hangman', level: 'easy' }, waited);
    for (const [{ ticket }, record] of [
      [mastermind, mastermindRecord(mastermind.code)],
      [hangman, hangmanGame(hangman.secret, 2).record],
    ])
      heldBack.push((await call('results', { ticket, record })).heldBack);
  }
  expect(heldBack).toEqual(['too-fast', 'too-fast', undefined, undefined]);
});

test.each([
  ['beginner', 2],
  ['intermediate', 30],
  ['expert', 100],
])('no %s board has a 3BV under %i', (level, least) => {
  const deals = Array.from({ length: 1500 }, () => minesweeper.deal(level, { start: START }));
  expect(
    Math.min(...deals.map(({ answer }) => measure(answer.layout).bbbv)),
  ).toBeGreaterThanOrEqual(least);
});

test('the operator lists what is held back, and releases it', async () => {
  const api = await startApi();
  const { ticket, layout } = await api.board({}, 0);
  const record = minesweeperRecord(layout);
  const { id } = await api.call('results', { ticket, record });
  expect(await operate(api, 'admin', 'held')).toEqual([
    0,
    `id\tended\tgame\tlevel\tscore\theld back\tname\n${id}\t2030-01-02T12:00:00.000Z\tminesweeper\tintermediate\t50000 milliseconds\ttoo-early\t-\nHeld back: 1.`,
  ]);
  expect((await operate(api, 'admin', 'release', `${id}`))[0]).toBe(0);
  expect((await api.call('results', { ticket, record })).publishable).toBe(true);
  expect((await api.call('entries', { ticket, player: 'Ana' })).rank).toBe(1);
});

test('a result that a busy server did not review is reviewed before it is listed', async () => {
  const { board, call, rows } = await startApi();
  const games = [];
  for (let i = 0; i < 12; i++) {
    const { ticket, layout } = await board(EXPERT);
    games.push({ ticket, record: minesweeperRecord(layout, { finish: peek }) });
  }
  await Promise.all(games.map((game) => call('results', game)));
  expect((await rows('results')).map(({ reviewed }) => reviewed)).toContain(0);
  for (const { ticket } of games)
    expect((await call('entries', { ticket, player: 'Ana' })).code).toBe('held-back');
});

test('Mastermind matches that each wait their half second are held back as a run', async () => {
  const { guess, call, clock } = await startApi();
  const outcomes = async (player, misses, count) => {
    const answers = [];
    for (let i = 0; i < count; i++)
      answers.push((await guess(player, misses)).heldBack ?? 'listed');
    return answers;
  };
  expect(await outcomes('Lucky', 0, 3)).toEqual(['listed', 'too-lucky', 'too-lucky']);
  expect((await outcomes('Busy', 3, 22)).slice(19)).toEqual(['listed', 'too-fast', 'too-fast']);
  clock.time += 3_600_000;
  expect(await outcomes('Lucky', 0, 1)).toEqual(['listed']);
  expect((await call('rankings/mastermind/easy')).entries).toMatchObject([
    { wins: 20 },
    { wins: 2 },
  ]);
});

const corpus = process.env.MINADO_CORPUS;
const LEVEL_OF_SIZE = {
  '8x8': 'beginner',
  '9x9': 'beginner',
  '16x16': 'intermediate',
  '30x16': 'expert',
};

test.skipIf(!corpus)(
  'real wins would pass at over twice their speed, and with a 90,000th of their luck',
  () => {
    const wins = ['recordings', 'native'].flatMap((folder) =>
      readdirSync(`${corpus}/${folder}`)
        .filter((name) => !/\.(txt|tsv)$/.test(name))
        .map((name) => parseFile(readFileSync(`${corpus}/${folder}/${name}`)))
        .map((replay) => ({
          replay,
          game: playReplay(replay),
          level: LEVEL_OF_SIZE[`${replay.layout[0].length}x${replay.layout.length}`],
        }))
        .filter(({ game, level }) => level && game.getState().status === 'won'),
    );
    expect(wins.length).toBeGreaterThanOrEqual(25);
    for (const { replay, game, level } of wins) {
      const { bbbv, elapsed } = measureGame(game);
      expect([isTooFast(level, bbbv, elapsed / 2.5), luckOf(replay) > 90_000 * LEAST_LUCK]).toEqual(
        [false, true],
      );
    }
  },
);
