import { createGame, presets } from '@minado/core';
import { loadGame, saveGame } from '@minado/core/replay';
import { hint, positionOf } from '@minado/core/solver';
import { expect, test } from 'vitest';
import { playFairly } from '../testing/fairPlay.js';
import {
  hangmanGame,
  mastermindRecord,
  minesweeperRecord,
  openAll,
  START,
} from '../testing/players.js';
import { startApi } from '../testing/servers.js';
import { sweep } from './sweep.js';

test('of a time with no moves, a loss and one win sent twice, only the win is listed, once', async () => {
  const { call, board, publish, times, rows } = await startApi();
  const [idle, lost, won] = [await board(), await board(), await board()];
  const noMoves = saveGame(createGame({ layout: idle.layout }));
  expect(await call('results', { ticket: idle.ticket, record: noMoves, time: 1 })).toMatchObject({
    status: 422,
    code: 'unfinished',
  });
  expect(await call('entries', { ticket: idle.ticket, player: 'Idle' })).toMatchObject({
    status: 404,
    code: 'no-result',
  });

  const loss = minesweeperRecord(lost.layout, { finish: (game) => openAll(game, '*') });
  expect(await call('results', { ticket: lost.ticket, record: loss, result: 'won' })).toMatchObject(
    { status: 200, result: 'lost', publishable: false },
  );
  expect(
    await call('results', { ticket: lost.ticket, record: minesweeperRecord(lost.layout) }),
  ).toMatchObject({ status: 409, code: 'ticket-used' });
  expect(await call('entries', { ticket: lost.ticket, player: 'Lost' })).toMatchObject({
    status: 422,
    code: 'not-a-win',
  });

  const record = minesweeperRecord(won.layout);
  await call('results', { ticket: won.ticket, record });
  expect(await times()).toEqual([]);
  expect(await publish(won.ticket, record, 'Ana')).toEqual(
    await publish(won.ticket, record, ' Ana '),
  );
  expect(await call('entries', { ticket: won.ticket, player: 'Bo' })).toMatchObject({
    status: 409,
    code: 'already-published',
  });
  expect([await times(), (await rows('results')).length]).toEqual([['1 Ana 50000'], 2]);
});

test("the time is the claimed one, or the server's own less half a second, as first received", async () => {
  const { call, board, clock } = await startApi();
  for (const [waited, counted] of [
    [400, 50_000],
    [4000, 53_500],
  ]) {
    const { ticket, layout } = await board();
    const send = () => call('results', { ticket, record: minesweeperRecord(layout) });
    clock.time += waited;
    expect((await send()).milliseconds).toBe(counted);
    clock.time += 60_000;
    expect((await send()).milliseconds).toBe(counted);
  }
});

const thenWin = (action) => ({ finish: (game) => [action(game), openAll(game)] });

test('a Minesweeper record that breaks the rules is refused, and the ticket stays good', async () => {
  const { call, board } = await startApi();
  const { ticket, layout } = await board();
  const other = (await board()).layout;
  // Winning with the dealt start left for last is not the game that was dealt.
  const late = createGame({ layout });
  openAll(late);
  for (const [record, code] of [
    [minesweeperRecord(other), 'wrong-deal'],
    [minesweeperRecord(layout, { topology: 'torus' }), 'not-standard'],
    [
      minesweeperRecord(layout, { position: layout.map((row) => row.replaceAll('*', 'F')) }),
      'not-standard',
    ],
    [
      minesweeperRecord(
        layout,
        thenWin((game) => game.assist()),
      ),
      'assisted',
    ],
    [
      minesweeperRecord(
        layout,
        thenWin((game) => game.undo()),
      ),
      'assisted',
    ],
    [
      minesweeperRecord(
        layout,
        thenWin((game) => [game.retry(), game.reveal(START.x, START.y)]),
      ),
      'assisted',
    ],
    [
      minesweeperRecord(
        layout,
        thenWin((game) => [game.pause(), game.resume()]),
      ),
      'paused',
    ],
    [saveGame(late), 'wrong-deal'],
    [minesweeperRecord(layout).slice(0, -12), 'invalid-record'],
    [saveGame(createGame({ width: 1000, height: 1000 })), 'invalid-record'],
    [mastermindRecord('1234'), 'invalid-record'],
  ]) {
    expect(await call('results', { ticket, record })).toMatchObject({
      code,
      reason: expect.any(String),
    });
  }
  expect(await call('results', { ticket, record: minesweeperRecord(layout) })).toMatchObject({
    result: 'won',
  });
});

test('a no-guess ticket is cleared by logic, and is listed apart', async () => {
  const { board, publish, times } = await startApi();
  const { ticket, layout } = await board({ noGuess: true });
  const finish = (game) => {
    for (let step = hint(positionOf(game)); step; step = hint(positionOf(game))) {
      expect(step.action).not.toBe('guess');
      game[step.action === 'flag' ? 'mark' : 'reveal'](step.x, step.y);
    }
  };
  await publish(ticket, minesweeperRecord(layout, { finish }), 'Ana');
  expect([await times(), await times('noGuess=true')]).toEqual([[], ['1 Ana 50000']]);
});

test('the word games are replayed on the dealt secret, under the standard rules', async () => {
  const { call, deal } = await startApi();
  const { ticket, code } = await deal({ game: 'mastermind', level: 'easy' });
  const send = (record) => call('results', { ticket, record });
  expect((await send(mastermindRecord(code === '1234' ? '4321' : '1234'))).code).toBe('wrong-deal');
  expect((await send(mastermindRecord(code, { rule: 'pegs' }))).code).toBe('not-standard');
  expect((await send(mastermindRecord(code, { attempts: 20, misses: 9 }))).code).toBe(
    'not-standard',
  );
  expect((await send(mastermindRecord(code, { assisted: true }))).code).toBe('assisted');
  expect(await send(mastermindRecord(code, { misses: 8 }))).toMatchObject({
    result: 'lost',
    attempts: 8,
    publishable: true,
  });

  const match = await deal({ game: 'hangman', level: 'hard', language: 'pt-BR' });
  const play = (secret, words, level = 'hard') =>
    call('results', { ticket: match.ticket, record: hangmanGame(secret, words, { level }).record });
  expect((await play([{ word: 'ovo' }], 1)).code).toBe('wrong-deal');
  expect((await play(match.secret, 0)).code).toBe('unfinished');
  expect((await play(match.secret, 1, 'easy')).code).toBe('not-standard');
  expect((await play(match.secret, 2)).points).toBe(
    match.secret[0].word.length + match.secret[1].word.length + 4,
  );
});

test('a ticket expires and is cleared, but its result can still be published', async () => {
  const { call, board, clock, services, rows } = await startApi({ TICKET_SECONDS: '60' });
  const [used, unused] = [await board(), await board()];
  const send = ({ ticket, layout }) =>
    call('results', { ticket, record: minesweeperRecord(layout) });
  await send(used);
  clock.time += 10_000;
  await board();
  expect(await send(unused)).toMatchObject({ status: 410, code: 'ticket-expired' });
  await sweep(services);
  expect(await rows('tickets')).toHaveLength(1);
  expect(await send(unused)).toMatchObject({ status: 404, code: 'unknown-ticket' });
  expect([
    (await send(used)).status,
    (await call('entries', { ticket: used.ticket, player: 'Ana' })).rank,
  ]).toEqual([200, 1]);
});

test('a ticket is in neither the database nor the replay, which only a name makes public', async () => {
  const { call, board, rows } = await startApi();
  const { ticket, layout } = await board();
  let now = 0;
  const game = createGame({
    ...presets.intermediate,
    now: () => now,
    seed: ticket,
    deal: () => ({ layout, meta: { ticket } }),
  });
  game.reveal(START.x, START.y);
  now = 50_000;
  playFairly(game);
  await call('results', { ticket, record: saveGame(game) });
  expect((await call('replays/1')).status).toBe(404);
  const { id } = await call('entries', { ticket, player: 'Ana' });
  const { record } = await call(`replays/${id}`);
  expect(loadGame(record).moves()).toEqual(game.moves());
  const stored = JSON.stringify([await rows('tickets'), await rows('results')]);
  expect(stored + Buffer.from(record.split('.')[2], 'base64url')).not.toContain(ticket);
});

const DAY = 86_400_000;

function pad(game) {
  const mine = game.layout().join('').indexOf('*');
  for (let i = 0; i < 12_000; i++) game.mark(mine % 16, Math.floor(mine / 16));
}

test('what can never be listed is cleared, but every Mastermind match is kept', async () => {
  const { call, board, deal, guess, win, clock, services, rows } = await startApi();
  const [lost, unnamed] = [await board(), await board()];
  const finish = (game) => [pad(game), openAll(game, '*')];
  await call('results', {
    ticket: lost.ticket,
    record: minesweeperRecord(lost.layout, { finish }),
  });
  await call('results', { ticket: unnamed.ticket, record: minesweeperRecord(unnamed.layout) });
  const { ticket, code } = await deal({ game: 'mastermind', level: 'easy' });
  await call('results', { ticket, record: mastermindRecord(code) });
  await win('Ana');
  await guess('Ana', 8);
  expect((await rows('results'))[0].record).toBe('');

  const keptAfter = async (days) => {
    clock.time += days * DAY;
    await sweep(services);
    return (await rows('results')).map(({ id }) => id).sort();
  };
  expect([await keptAfter(1), await keptAfter(28), await keptAfter(1)]).toEqual([
    [2, 3, 4, 5],
    [2, 3, 4, 5],
    [3, 4, 5],
  ]);
});

test('a padded win is kept as its reveals alone, with its time', async () => {
  const { call, board, publish } = await startApi();
  const { ticket, layout } = await board();
  const finish = (game) => [pad(game), playFairly(game, { flags: true })];
  const { id } = await publish(ticket, minesweeperRecord(layout, { finish }), 'Ana');
  const kept = loadGame((await call(`replays/${id}`)).record);
  expect([kept.getState().status, kept.elapsed(), kept.moves().length < 256]).toEqual([
    'won',
    50_000,
    true,
  ]);
});
