import fc from 'fast-check';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { createGame } from '../index.js';
import { Refusal } from '../referee/index.js';
import { board, memory, reveal, tableOf } from '../referee/testing/table.js';

const ROW = '.*.*.';

beforeEach(() => void vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'performance'] }));
afterEach(() => void vi.useRealTimers());

/** Lets the clock run until a promise settles. */
async function settled(promise) {
  let isDone = false;
  const done = () => (isDone = true);
  promise.then(done, done);
  while (!isDone) {
    await new Promise(setImmediate);
    await vi.advanceTimersByTimeAsync(50);
  }
  return promise;
}

function cuttable(table) {
  const line = { isCut: false, bodies: [] };
  line.fetch = (url, init) => {
    line.bodies.push(JSON.parse(init.body));
    return line.isCut ? Promise.reject(new TypeError('offline')) : table.fetch(url, init);
  };
  return line;
}

const cellsOf = (view) =>
  Array.from({ length: 36 }, (_, cell) => view.cellAt(cell % 6, Math.floor(cell / 6)));

test('on a line that drops, doubles and delays, the game ends as a local one does', async () => {
  const layout = ['*.....', '..*...', '......', '*...*.', '.*....', '.....*'];
  const cell = { x: fc.nat(5), y: fc.nat(5) };
  const move = fc.oneof(
    fc.record({ type: fc.constant('reveal'), ...cell }),
    fc.record({ type: fc.constant('mark'), to: fc.constantFrom('flag', 'none'), ...cell }),
  );
  const fates = fc.infiniteStream(
    fc.constantFrom('fine', 'fine', 'lost', 'unanswered', 'doubled', 'late'),
  );
  const property = fc.asyncProperty(
    fc.array(move, { minLength: 10, maxLength: 30 }),
    fates,
    async (moves, fate) => {
      const table = tableOf({ game: 'minesweeper', options: { layout, lives: 5 } });
      let isRough = false;
      async function fetch(url, { signal, ...init }) {
        const next = isRough ? fate.next().value : 'fine';
        const later = () => setTimeout(() => table.fetch(url, init), 700);
        if (next === 'doubled' || next === 'late') later();
        const answer =
          next === 'lost' || next === 'late' ? undefined : await table.fetch(url, init);
        return answer && next !== 'unanswered' ? answer : Promise.reject(new TypeError('lost'));
      }
      const [remote, local] = [await table.connect({ fetch }), createGame({ layout, lives: 5 })];
      isRough = true;
      const answers = [];
      for (const each of moves) {
        local.play(each);
        answers.push(remote.play(each));
        await vi.advanceTimersByTimeAsync(120);
      }
      await settled(Promise.all(answers));
      await vi.advanceTimersByTimeAsync(1000);
      await settled(remote.sync());
      const { status, minesLeft, livesLeft } = local.getState();
      expect(remote.getState()).toMatchObject({ status, minesLeft, livesLeft });
      expect(cellsOf(remote)).toEqual(cellsOf(local));
    },
  );
  await fc.assert(property, { seed: 22, numRuns: 40 });
});

test('a flag shows at once, a click waits sunk, and what queues goes in one request', async () => {
  const table = tableOf(board(ROW));
  const line = cuttable(table);
  const game = await table.connect(line);
  const moves = [];
  game.subscribe(({ move }) => move && moves.push(move.type));
  const answers = [reveal(0, 0), { type: 'mark', x: 1, y: 0 }, reveal(2, 0)].map(game.play);
  expect(game.cellAt(1, 0)).toBe('flag');
  expect(game.getState()).toMatchObject({
    minesLeft: 1,
    waiting: [
      { x: 0, y: 0 },
      { x: 2, y: 0 },
    ],
  });
  await settled(Promise.all(answers));
  expect([game.cellAt(2, 0), game.getState().waiting, line.bodies.length]).toEqual([
    2,
    undefined,
    2,
  ]);
  expect(moves).toEqual(['mark', 'reveal', 'reveal']);
});

test('on a dead line it says so, and its moves outlast a reload', async () => {
  const table = tableOf(board(ROW), { onEnd: () => ({ coupon: 'A1' }) });
  const line = cuttable(table);
  const kept = { ...line, storageKey: 'promo', storage: memory() };
  const game = await table.connect(kept);
  line.isCut = true;
  for (const x of [0, 2, 4]) game.play(reveal(x, 0));
  await vi.advanceTimersByTimeAsync(5000);
  expect(game.getState()).toMatchObject({ status: 'ready', server: { isReconnecting: true } });
  game.close();
  await expect(settled(table.connect(kept))).rejects.toMatchObject({ code: 'unreachable' });

  line.isCut = false;
  for (let reloads = 0; reloads < 2; reloads++) {
    const again = await settled(table.connect(kept));
    expect(again.getState()).toMatchObject({ status: 'won', server: { result: { coupon: 'A1' } } });
  }
});

test('it waits as long as Retry-After says', async () => {
  const table = tableOf(board(ROW));
  const busy = new Response('', { status: 429, headers: { 'retry-after': '9' } });
  const fetch = vi.fn(table.fetch);
  const game = await table.connect({ fetch });
  fetch.mockResolvedValueOnce(busy);
  const answered = game.play(reveal(0, 0));
  await vi.advanceTimersByTimeAsync(8000);
  expect(fetch).toHaveBeenCalledTimes(2);
  await settled(answered);
  expect(game.cellAt(0, 0)).toBe(1);
});

test('a restart asks begin again, and a refused one leaves the game as it was', async () => {
  const begin = vi.fn(() => board(ROW));
  const game = await tableOf(null, { begin }).connect({ data: { level: 1 } });
  await game.play(reveal(0, 0));
  begin.mockRejectedValueOnce(new Refusal('Come back tomorrow.'));
  await expect(game.play({ type: 'restart' })).rejects.toThrow('Come back tomorrow.');
  expect(game.getState()).toMatchObject({
    status: 'playing',
    server: { refusal: { code: 'refused' } },
  });
  await game.play({ type: 'restart' });
  expect([game.cellAt(0, 0), game.getState().server.refusal]).toEqual(['covered', null]);
  expect(begin.mock.calls.map(([, data]) => data)).toEqual(Array(3).fill({ level: 1 }));
});

test('other data gives up the kept game, and an expired one makes way for a new one', async () => {
  const onEnd = vi.fn();
  const table = tableOf(board(ROW), { onEnd });
  const kept = { storageKey: 'promo', storage: memory() };
  await (await table.connect({ ...kept, data: 1 })).play(reveal(0, 0));
  await (await table.connect({ ...kept, data: 2 })).play(reveal(0, 0));
  expect(onEnd.mock.calls).toMatchObject([[{ isAbandoned: true }]]);
  table.clock.time += 30 * 86_400_000;
  await table.referee.sweep();
  expect((await table.connect({ ...kept, data: 2 })).getState().status).toBe('ready');
});

test('a game ends on show when its time is up, or when the server has lost it', async () => {
  const table = tableOf(board(ROW, {}, { endsAt: 1_003_000 }));
  const [timed, lost] = [await table.connect(), await table.connect()];
  await Promise.all([timed, lost].map((game) => game.play(reveal(0, 0))));
  await table.referee.remove(lost.getState().server.id);
  table.clock.time += 3000;
  await vi.advanceTimersByTimeAsync(3000);
  await vi.waitFor(() => {
    for (const game of [timed, lost])
      expect(game.getState()).toMatchObject({ status: 'lost', isAbandoned: true });
  });
});

test('a second tab follows the first to its next game, but a win can be made the last', async () => {
  const table = tableOf(board(ROW, {}, { canRestart: 'until-won' }));
  const kept = { storageKey: 'promo', storage: memory() };
  const [first, second] = [await table.connect(kept), await table.connect(kept)];
  await first.play(reveal(1, 0));
  await first.play({ type: 'restart' });
  await Promise.all([0, 2, 4].map((x) => first.play(reveal(x, 0))));
  await second.sync();
  expect(second.getState()).toMatchObject({
    status: 'won',
    refuses: expect.arrayContaining(['restart']),
  });
});

test('the word games play, and check a guess as a local game does', async () => {
  const hangman = await tableOf({ game: 'hangman', options: { secret: ['ação'] } }).connect();
  expect(() => hangman.play({ type: 'guess', letter: '7' })).toThrow(/one letter/);
  const guesses = [...'aço'].map((letter) => ({ type: 'guess', letter }));
  await Promise.all([{ type: 'start' }, ...guesses].map(hangman.play));
  expect(hangman.getState()).toMatchObject({ status: 'won', answer: 'AÇÃO' });

  const mastermind = await tableOf({ game: 'mastermind', options: { code: '1234' } }).connect();
  expect(() => mastermind.play({ type: 'guess', guess: '12' })).toThrow(/4 digits/);
  await Promise.all(
    ['1111', '1111', '1234'].map((guess) => mastermind.play({ type: 'guess', guess })),
  );
  expect(mastermind.getState()).toMatchObject({ status: 'won', turns: { length: 2 } });
});

test('an address with no referee is named', async () => {
  const fetch = async () => new Response('<h1>Not found</h1>', { status: 404 });
  await expect(tableOf().connect({ fetch })).rejects.toThrow(/host\.test\/game answered 404/);
});
