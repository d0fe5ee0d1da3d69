import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { loadGame } from '../minesweeper/replay/index.js';
import { dealNoGuess } from '../minesweeper/solver/index.js';
import golden from './golden/logs-1.json' with { type: 'json' };
import { createReferee, memoryStore, Refusal } from './index.js';
import { board, KEY, reveal, tableOf, URL } from './testing/table.js';

const ROW = '.*.*.';
const WIN = [reveal(0, 0), reveal(2, 0), reveal(4, 0)];
const DAY = 86_400_000;

describe('a game', () => {
  test('is timed by the server alone, and ends once', async () => {
    const onEnd = vi.fn(({ state, elapsed, meta }) => ({ status: state.status, elapsed, meta }));
    const { play, ask, clock } = tableOf(board(ROW, {}, { meta: 'ann' }), { onEnd });
    await play();
    clock.time += 60_000;
    await play({ ...WIN[0], time: 5 });
    clock.time += 1234;
    const result = { status: 'won', elapsed: 1234, meta: 'ann' };
    expect(await play(WIN[1], WIN[2])).toMatchObject({ elapsed: 1234, settled: { result } });
    clock.time += 60_000;
    expect(await ask({})).toMatchObject({ position: { shown: '1F2F1' }, settled: { result } });
    expect(onEnd).toHaveBeenCalledOnce();
    expect(loadGame(onEnd.mock.calls[0][0].save()).elapsed()).toBe(1234);
  });

  test('keeps its time when the system’s clock is set back', async () => {
    let [wall, steady] = [1_800_000_000_000, 50];
    const clocks = [
      vi.spyOn(Date, 'now').mockImplementation(() => wall),
      vi.spyOn(performance, 'now').mockImplementation(() => steady),
    ];
    onTestFinished(() => {
      for (const clock of clocks) clock.mockRestore();
    });
    const { play, ask, twin } = tableOf(board(ROW), { now: undefined });
    for (const [turn, setBack] of [0, 3000, 3_600_000].entries()) {
      wall += 2000 - setBack;
      steady += 2000;
      expect(await play(WIN[turn])).toMatchObject({ elapsed: 2000 * turn });
    }
    for (const answer of [await ask({}), await twin().ask({})])
      expect(answer).toMatchObject({ elapsed: 4000, position: { state: { status: 'won' } } });
  });

  test('takes a move once, however often it is sent', async () => {
    const { ask, twin } = tableOf({ game: 'mastermind', options: { code: '1234' } });
    const body = { begin: {}, moves: [{ id: 'a', type: 'guess', guess: '1111' }] };
    await Promise.all([ask(body), ask(body), twin().ask(body)]);
    expect((await ask(body)).position.state.turns).toHaveLength(1);
  });

  test.each(['undo', 'pause', 'assist', 'retry', 'restart'])('refuses %s', async (type) => {
    const { play } = tableOf(board(ROW));
    const { refused, position } = await play(reveal(0, 0), { type });
    expect(Object.values(refused)).toMatchObject([{ code: 'invalid-move' }]);
    expect(position.state).toMatchObject({ status: 'playing', paused: false, assisted: false });
  });

  test('refuses one bad move, and takes the rest', async () => {
    const { refused, position } = await tableOf(board(ROW)).play(reveal(9, 9), reveal(0, 0));
    expect([Object.keys(refused), position.shown]).toEqual([['move 0'], '1....']);
  });

  test.each([
    { level: 'expert' },
    { level: 'intermediate', noGuess: true },
    { width: 6, height: 6, mines: 16, forgiving: true, lives: 3, topology: 'torus' },
    { width: 7, height: 7, mines: 6, deal: (request) => ({ layout: dealNoGuess(request) }) },
  ])('of %j is the same in a process that has only the log', async (options) => {
    const { play, ask, twin } = tableOf({ game: 'minesweeper', options });
    await play(reveal(3, 3));
    for (let cell = 0; cell < 12; cell++) await play(reveal(cell % 6, (cell * 5) % 6));
    const answer = await ask({});
    expect(answer.position.shown).toMatch(/\d/);
    expect(await twin().ask({})).toEqual(answer);
  });

  test('loses no move that two processes take at once', async () => {
    const first = tableOf({ game: 'minesweeper' });
    const tables = [first, first.twin()];
    await first.play();
    const flag = (x) => ({ id: `${x}`, type: 'mark', x, y: 0, to: 'flag' });
    await Promise.all(
      [0, 1, 2, 3, 4, 5, 6, 7].map((x) => tables[x % 2].ask({ since: 0, moves: [flag(x)] })),
    );
    for (const { ask } of tables) expect((await ask({})).position.shown).toMatch(/^F{8}\./);
  });

  test('is not acknowledged, or shown, unless it is stored', async () => {
    const store = memoryStore();
    const { play, ask } = tableOf(board(ROW), { store });
    await play();
    vi.spyOn(store, 'append').mockRejectedValueOnce(new Error('disk full at /var/secret'));
    const failed = await play(reveal(0, 0));
    expect(failed).toEqual({
      status: 503,
      code: 'unavailable',
      reason: expect.not.stringContaining('disk'),
    });
    expect((await ask({})).position.shown).toBe('.....');
  });

  test('is given up by beginning another, and expires by itself', async () => {
    const ended = [];
    const onEnd = ({ state, isAbandoned }) => void ended.push([state.status, isAbandoned]);
    const { play, ask, clock, referee, store } = tableOf(board(ROW), { onEnd });
    await play(reveal(0, 0));
    const [key, idle] = ['n'.repeat(32), 'i'.repeat(32)];
    await ask({ key, begin: { previous: KEY }, moves: [{ id: 'a', ...reveal(0, 0) }] });
    await ask({ key: idle, begin: {} });
    expect(ended).toEqual([['lost', true]]);
    expect((await play(...WIN)).position.shown).toBe('1....');

    clock.time += DAY;
    await referee.sweep();
    expect(ended).toEqual([
      ['lost', true],
      ['lost', true],
    ]);
    expect(await ask({ key: idle })).toMatchObject({ status: 404, code: 'unknown-game' });
    clock.time += 7 * DAY;
    await referee.sweep();
    expect([(await ask({ key })).status, store.due(Number.POSITIVE_INFINITY)]).toEqual([404, []]);
  });
});

describe('onEnd', () => {
  test('runs until it has succeeded', async () => {
    const onEnd = vi.fn().mockRejectedValueOnce(new Error('down')).mockReturnValue({ coupon: 'A' });
    const { play, ask, clock, errors } = tableOf(board(ROW), { onEnd });
    expect((await play(...WIN)).settled).toBeUndefined();
    clock.time += 1000;
    expect((await ask({})).settled).toEqual({ result: { coupon: 'A' } });
    expect([onEnd.mock.calls.length, errors.length]).toEqual([2, 1]);
  });

  test('runs after a crash, with no player there, and only its first result is kept', async () => {
    let wake = (_result) => {};
    const hung = new Promise((resolve) => (wake = resolve));
    const onEnd = vi.fn(() => hung);
    const dying = tableOf(board(ROW), { onEnd });
    const late = dying.play(...WIN);
    await expect.poll(() => onEnd).toHaveBeenCalled();

    const again = vi.fn(() => ({ coupon: 'B' }));
    const next = dying.twin({ onEnd: again });
    expect((await next.ask({})).settled).toBeUndefined();
    dying.clock.time += 10_000;
    await next.referee.sweep();
    expect(again.mock.calls.map(([{ id }]) => id)).toEqual([onEnd.mock.calls[0][0].id]);
    wake({ coupon: 'A' });
    for (const answer of [await late, await next.ask({})])
      expect(answer.settled).toEqual({ result: { coupon: 'B' } });
  });
});

describe('a key whose game has been deleted', () => {
  test('begins a game with another id, even for a process that remembers the first', async () => {
    const onEnd = vi.fn();
    const first = tableOf(board(ROW), { onEnd });
    const other = first.twin();
    const { id } = await other.play();
    first.clock.time += 9 * DAY;
    await first.referee.sweep();
    await first.play();
    const moves = WIN.map((move, index) => ({ id: `${index}`, ...move }));
    const won = await other.ask({ since: 0, moves });
    expect(onEnd.mock.calls).toMatchObject([[{ id: won.id, state: { status: 'won' } }]]);
    expect([won.id === id, (await first.referee.inspect(won.id)).id]).toEqual([false, won.id]);
  });

  test('wins nothing in a process that remembers it', async () => {
    const rows = new Map();
    // As a primary key does, this takes an entry after a gap.
    const store = {
      ...memoryStore(),
      read: (_id, from) =>
        [...rows].filter(([sequence]) => sequence >= from).map(([, entry]) => entry),
      append: (_id, sequence, entry) => !rows.has(sequence) && Boolean(rows.set(sequence, entry)),
      remove: () => rows.clear(),
    };
    const onEnd = vi.fn();
    const { play, ask, twin } = tableOf(board(ROW), { store, onEnd });
    await twin().referee.remove((await play()).id);
    await ask({ since: 0, moves: WIN.map((move, index) => ({ id: `${index}`, ...move })) });
    expect([onEnd.mock.calls, (await ask({})).status]).toEqual([[], 404]);
  });
});

test('a result that comes after another process has claimed the call is stored', async () => {
  const slow = tableOf(board(ROW), {
    async onEnd() {
      slow.clock.time += 11_000;
      await slow.twin({ onEnd: () => Promise.reject(new Error('down')), onError() {} }).ask({});
      return { coupon: 'A' };
    },
  });
  expect((await slow.play(...WIN)).settled).toEqual({ result: { coupon: 'A' } });
});

test('a slow begin runs once, and tells the result of the game that it replaces', async () => {
  const begin = vi.fn(() => new Promise((resolve) => setTimeout(resolve, 20, board(ROW))));
  const { play, ask } = tableOf(null, { begin, onEnd: ({ opened }) => ({ opened }) });
  const { id } = await play(reveal(0, 0));
  const again = () => ask({ key: 'n'.repeat(32), begin: { previous: KEY } });
  const givenUp = { id, result: { opened: 1 } };
  expect(await Promise.all([again(), again()])).toMatchObject([{ givenUp }, { givenUp }]);
  expect(begin).toHaveBeenCalledTimes(2);
});

describe('a request', () => {
  test.each([
    [{ version: 2 }, 400, 'wrong-version'],
    [{ key: 'short' }, 400, 'invalid-request'],
    [{ moves: [{ id: 'a', type: 'reveal', x: '0' }] }, 400, 'invalid-request'],
    [{ moves: [null] }, 400, 'invalid-request'],
    [{ moves: Array(101).fill({ id: 'a', type: 'next' }) }, 400, 'invalid-request'],
    [{ begin: { data: 'x'.repeat(70_000) } }, 413, 'too-large'],
    [{}, 404, 'unknown-game'],
  ])('number %# is refused', async (body, status, code) => {
    expect(await tableOf(board(ROW)).ask(body)).toMatchObject({ status, code });
  });

  test('from another site is refused, unless that is among the origins', async () => {
    const { post } = tableOf(board(ROW), { origins: ['https://blog.test'] });
    const from = (origin) => post({ begin: {} }, { origin });
    const answers = await Promise.all(
      ['http://host.test', 'https://blog.test', 'https://other.test', 'null'].map(from),
    );
    expect(
      answers.map((each) => [each.status, each.headers.get('access-control-allow-origin')]),
    ).toEqual([
      [200, null],
      [200, 'https://blog.test'],
      [403, null],
      [403, null],
    ]);
  });

  test('is limited by its seat', async () => {
    const { ask, post, clock } = tableOf(board(ROW), { limits: { requestsPerSecond: 1 } });
    for (let burst = 0; burst < 4; burst++) expect((await ask({ begin: {} })).status).toBe(200);
    const refused = await post({});
    expect([refused.status, refused.headers.get('retry-after')]).toEqual([429, '1']);
    expect((await ask({ key: 'n'.repeat(32), begin: {} })).status).toBe(200);
    clock.time += 1000;
    expect((await ask({})).status).toBe(200);
  });

  test('cannot make a log grow without end', async () => {
    const { play } = tableOf(board(ROW), { limits: { moves: 5 } });
    await play(reveal(0, 0), ...Array(40).fill({ type: 'mark', x: 1, y: 0 }));
    expect((await play(reveal(2, 0))).position.state).toMatchObject({
      status: 'lost',
      isAbandoned: true,
    });
  });

  test('hears the words of a Refusal, and of no other error', async () => {
    const begin = (_request, data) => {
      if (data === 'twice') throw new Refusal('One game a day.', 'played');
      if (data === 'bug') throw new Error('password=hunter2');
      return { game: 'minesweeper', options: { mines: -1 } };
    };
    const { ask, errors } = tableOf(null, { begin });
    expect(await ask({ begin: { data: 'twice' } })).toEqual({
      status: 403,
      code: 'played',
      reason: 'One game a day.',
    });
    for (const data of ['bug', 'options'])
      expect((await ask({ begin: { data } })).reason).toBe('The game cannot be started.');
    expect(errors.map(String)).toEqual([
      expect.stringContaining('hunter2'),
      expect.stringContaining('mines'),
    ]);
  });

  test('that is not a POST of JSON is told so', async () => {
    const { fetch } = tableOf(board(ROW));
    const answers = [await fetch(URL), await fetch(URL, { method: 'POST', body: '{' })];
    expect(await Promise.all(answers.map(async (each) => (await each.json()).reason))).toEqual([
      'A referee takes only POST requests.',
      'The body must be JSON.',
    ]);
  });
});

test('a missing option is named', () => {
  expect(() => createReferee({ store: memoryStore() })).toThrow(/begin/);
  expect(() => createReferee({ begin() {}, store: {} })).toThrow(/store\.read/);
});

describe('several players', () => {
  async function seat(setup, ...players) {
    const table = tableOf(null, { begin: (_request, player) => ({ join: 'shared', player }) });
    await table.referee.create(setup, 'shared');
    return [table, ...(await Promise.all(players.map((data) => table.connect({ data }))))];
  }

  test('share a board, and are told who moved', async () => {
    const [{ referee }, ann, bob] = await seat(board(ROW), 'ann', 'bob');
    const heard = [];
    bob.subscribe(({ move, by }) => move && heard.push(`${by} ${move.type}`));
    await ann.play(reveal(0, 0));
    await bob.sync();
    await Promise.all([ann, bob].map((each) => each.play({ type: 'mark', x: 1, y: 0 })));
    await bob.play(reveal(2, 0));
    expect([bob.cellAt(1, 0), heard[0]]).toEqual(['flag', 'ann reveal']);
    expect((await referee.inspect('shared')).shares).toEqual({
      ann: { opened: 1, flagged: 1, hit: 0 },
      bob: { opened: 1, flagged: 0, hit: 0 },
    });
    await expect(bob.play({ type: 'restart' })).rejects.toThrow('takes no "restart"');
  });

  test('cannot chord on flags that another has moved', async () => {
    const [, ann, bob] = await seat(board('*../..*'), 'ann', 'bob');
    await ann.play(reveal(0, 1));
    await ann.play({ type: 'mark', x: 0, y: 0 });
    await bob.sync();
    await bob.play({ type: 'mark', x: 0, y: 0, to: 'none' });
    await bob.play({ type: 'mark', x: 1, y: 0 });
    await expect(ann.play({ type: 'chord', x: 0, y: 1 })).rejects.toMatchObject({
      code: 'flags-changed',
    });
    expect(ann.getState().status).toBe('playing');
  });

  test('follow pushed news with no request, and ask after a gap', async () => {
    const pushed = [];
    const table = tableOf(null, {
      begin: (_request, player) => ({ join: 'shared', player }),
      onChange: (_standing, news) => pushed.push(JSON.parse(JSON.stringify(news))),
    });
    await table.referee.create(board('.*.*.*.*.'), 'shared');
    const fetch = vi.fn(table.fetch);
    const [ann, bob] = [
      await table.connect({ data: 'ann' }),
      await table.connect({ data: 'bob', fetch }),
    ];
    for (const x of [0, 2, 4]) await ann.play(reveal(x, 0));
    const heard = [];
    bob.subscribe(({ move }) => move && heard.push(move.x));
    for (const news of [pushed[0], pushed[0]]) await bob.sync(news);
    expect([heard, fetch.mock.calls.length]).toEqual([[0], 1]);
    for (const news of [pushed[2], pushed[1]]) await bob.sync(news);
    expect([heard, fetch.mock.calls.length]).toEqual([[0, 2, 4], 2]);
  });

  test('can be unseated, in every process', async () => {
    const [table, ann, bob] = await seat(board(ROW), 'ann', 'bob');
    await table.twin().referee.unseat('shared', 'bob');
    await expect(bob.play(reveal(1, 0))).rejects.toMatchObject({ code: 'unseated' });
    await ann.play(reveal(0, 0));
    expect(ann.getState().status).toBe('playing');
  });

  test('see no secret until the host ends the game', async () => {
    const [{ referee }, ann] = await seat(board(ROW, {}, { keepsSecret: true }), 'ann');
    await ann.play(reveal(1, 0));
    expect([ann.getState().status, ann.cellAt(3, 0)]).toEqual(['lost', 'covered']);
    await referee.end('shared');
    await ann.sync();
    expect(ann.cellAt(3, 0)).toBe('mine');
  });
});

test('a game with a start shows nothing before it, and is then open and timed from it', async () => {
  const { play, clock } = tableOf(board(ROW, { start: { x: 0, y: 0 } }, { startsAt: 1_005_000 }));
  expect(await play(reveal(2, 0))).toEqual({
    status: 503,
    code: 'unavailable',
    reason: 'This game has not started yet.',
  });
  clock.time += 7000;
  expect(await play()).toMatchObject({ position: { shown: '1....' }, elapsed: 2000 });
});

test('a freeze makes a mine cost time, and not the game', async () => {
  const { play, clock } = tableOf(board(ROW, {}, { freeze: 3000 }));
  const frozen = await play(reveal(0, 0), reveal(1, 0), reveal(2, 0));
  expect(frozen).toMatchObject({
    position: { shown: '1X...' },
    refused: { 'move 2': { code: 'frozen' } },
  });
  clock.time += 3000;
  expect((await play(...WIN)).position.state.status).toBe('won');
});

test.each(Object.entries(golden))(
  'a %s log of version 1 opens',
  async (_, { id, log, now, shown }) => {
    const { store, ask, clock } = tableOf();
    for (const [sequence, entry] of log.entries()) store.append(id, sequence, entry);
    clock.time = now;
    expect(await ask({})).toMatchObject(shown);
  },
);
