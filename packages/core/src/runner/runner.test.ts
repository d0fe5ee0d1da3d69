import { execFileSync } from 'node:child_process';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { createHangman, loadHangman, saveHangman } from '../hangman/index.js';
import { createGame } from '../index.js';
import { createMastermind, loadMastermind, saveMastermind } from '../mastermind/index.js';
import {
  formatRawvf,
  loadGame,
  parseFile,
  replayOf,
  saveGame,
} from '../minesweeper/replay/index.js';

const GAMES = [
  {
    name: 'Minesweeper',
    create: (options) => createGame({ level: 'expert', ...options }),
    first: { type: 'reveal', x: 3, y: 3 },
    secretOf: (game) => game.layout(),
    reopen: (game) => loadGame(saveGame(game)),
    isFair: (state) => !state.assisted,
  },
  {
    name: 'Hangman',
    create: (options) =>
      createHangman({
        deal: ({ seed }) => ({ secret: [`a${'b'.repeat(String(seed).length)}`] }),
        ...options,
      }),
    first: { type: 'start' },
    secretOf: (game) => game.secret(),
    reopen: (game) => loadHangman(saveHangman(game)),
    isFair: (state) => state.standard,
  },
  {
    name: 'Mastermind',
    create: createMastermind,
    first: { type: 'guess', guess: '1122' },
    secretOf: (game) => game.code(),
    reopen: (game) => loadMastermind(saveMastermind(game)),
    isFair: (state) => !state.assisted,
  },
];

afterEach(() => vi.useRealTimers());

describe.each(GAMES)('$name', ({ create, first, secretOf, reopen, isFair }) => {
  test('a retry keeps the secret and is not fair, also once saved; a restart deals another', () => {
    const game = create({ seed: 1 });
    game.play(first);
    const secret = secretOf(game);
    game.play({ type: 'retry' });
    for (const each of [reopen(game), game]) {
      expect(each.getState().status).toBe('ready');
      each.play(first);
      expect([secretOf(each), isFair(each.getState())]).toEqual([secret, false]);
      expect(reopen(each).moves()).toEqual(each.moves());
    }
    game.play({ type: 'restart' });
    expect(game.moves()).toEqual([]);
    game.play(first);
    expect(secretOf(game)).not.toEqual(secret);
  });

  test('states and events come through JSON whole, a failed deal included', async () => {
    const events = [];
    const played = create({ seed: 1 });
    const failing = create({ deal: () => Promise.reject(new Error('Offline')) });
    for (const game of [played, failing]) {
      game.subscribe((event) => events.push(event));
      game.play(first);
    }
    played.play({ type: 'restart' });
    await expect.poll(() => events).toHaveLength(4);

    const sent = JSON.parse(JSON.stringify(events));
    expect(sent.slice(0, 3)).toStrictEqual(events.slice(0, 3));
    expect(sent[3].state.error).toEqual({
      name: 'MinadoError',
      code: 'deal-failed',
      message: 'The game could not be dealt: Offline',
    });
  });

  test.each(['restart', 'retry'])('a %s drops a deal that is still to come', async (type) => {
    const deal = vi.fn(() => Promise.resolve({}));
    const game = create({ deal });
    game.play(first);
    game.play({ type });
    await new Promise((resolve) => setTimeout(resolve));
    expect(deal.mock.lastCall[0].signal.aborted).toBe(true);
    expect(game.getState()).toMatchObject({ status: 'ready', error: null });
  });
});

test('a Hangman retry of a standard match is not standard', async () => {
  const game = createHangman();
  game.start();
  await expect.poll(() => game.getState().standard && game.secret()).toBeTruthy();
  game.play({ type: 'retry' });
  expect(loadHangman(saveHangman(game)).getState().standard).toBe(false);
});

test.each([3_600_000, -3_600_000])(
  'a jump of %i ms in the system clock is not time played',
  (jump) => {
    vi.useFakeTimers();
    const started = createGame({ layout: ['.*.'] });
    started.reveal(0, 0);
    const games = [started, loadGame(saveGame(started))];
    vi.advanceTimersByTime(1000);
    vi.setSystemTime(Date.now() + jump);
    vi.advanceTimersByTime(3000);
    expect(games.map((game) => game.elapsed())).toEqual([4000, 4000]);
  },
);

describe('a mark that is set', () => {
  const set = (game, to) => game.play({ type: 'mark', x: 1, y: 0, to });

  test('goes from any mark to any other, and counts once', () => {
    const game = createGame({ layout: ['.*.'] });
    const seen = ['question', 'question', 'flag', 'flag', 'none', 'flag', 'question', 'none'].map(
      (to) => {
        set(game, to);
        return `${game.cellAt(1, 0)} ${game.getState().minesLeft} ${game.moves().length}`;
      },
    );
    expect(seen.join()).toBe(
      'question 1 1,question 1 1,flag 0 2,flag 0 2,covered 1 3,flag 0 4,question 1 5,covered 1 6',
    );
    expect(() => set(game, 'mine')).toThrow('to must be one of');
  });

  test('is no ? while those are off', () => {
    const game = createGame({ layout: ['.*.'], questionMarks: false });
    set(game, 'question');
    expect([game.cellAt(1, 0), game.moves()]).toEqual(['covered', []]);
  });

  test('is saved, and exported as the clicks that lead to it', () => {
    const game = createGame({ layout: ['.*.'], now: () => 0 });
    game.reveal(0, 0);
    for (const to of ['question', 'flag']) set(game, to);
    expect(loadGame(saveGame(game)).moves()).toEqual(game.moves());
    const exported = parseFile(formatRawvf(replayOf(game)));
    expect(JSON.stringify(exported).match(/"mark"/g)).toHaveLength(4);
  });
});

test('a save of a million moves opens in a small heap', () => {
  const script = `
    const { loadGame, saveReplay } = await import('${new URL('../minesweeper/replay/index.ts', import.meta.url)}');
    const moves = Array(1e6).fill({ type: 'mark', x: 1, y: 1, time: 0 });
    console.log(loadGame(saveReplay({ layout: ['*..', '...', '...'], moves })).moves().length);`;
  const flags = ['--max-old-space-size=400', '--import', 'tsx', '--input-type=module', '--eval'];
  expect(execFileSync(process.execPath, [...flags, script], { encoding: 'utf8' })).toContain(
    '1000000',
  );
});
