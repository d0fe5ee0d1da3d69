import { describe, expect, it } from 'vitest';
import { cellsOf } from '../testing/players.js';
import { listen, openRoom } from '../testing/rooms.js';
import { startApi } from '../testing/servers.js';

const DAY = 86_400_000;
const spell = (word) => [...word].map((letter) => ({ type: 'guess', letter }));
const codeOf = ({ code, reason }) => reason && code;
const table = ({ members }) => members.map(({ name, place, score }) => [name, place, score]);

async function startRace(game, options) {
  const api = await startApi();
  const room = await openRoom(api, game, 'race', options);
  const players = [await room.join('Ana'), await room.join('Bo')];
  api.clock.time = (await room.owner('start')).startsAt;
  return { api, room, players, games: await Promise.all(players.map(({ sit }) => sit())) };
}

describe('a race', () => {
  it('shares one opened board, shows rivals only counts, and keeps the score for a rematch', async () => {
    const { api, room, players, games } = await startRace('minesweeper');
    const [ana, bo] = games;
    const { layout } = await ana.secret();
    expect((await bo.secret()).layout).toEqual(layout);
    const line = await players[1].listen();
    const late = await room.join('Cy');
    expect(codeOf(await late.sit())).toBe('not-playing');

    api.clock.time += 9000;
    await ana.play(...cellsOf(layout));
    const { total } = (await late.see()).members[1].progress;
    const won = { status: 'won', done: total, total, mistakes: 0, milliseconds: 9000 };
    await expect
      .poll(() => line.last('progress'))
      .toEqual([1, 1, { ...won, count: expect.any(Number) }]);
    const watched = await late.see();
    expect(watched.members[0].progress).toEqual({ ...won, count: expect.any(Number) });

    const [first, ...rest] = cellsOf(layout);
    await bo.play(cellsOf(layout, '*')[0]);
    expect(Object.values((await bo.play(first)).refused)).toMatchObject([{ code: 'frozen' }]);
    api.clock.time += 5000;
    await bo.play(first, ...rest);
    const over = await late.see();
    expect(over.phase).toBe('over');
    expect(table(over)).toEqual([
      ['Ana', 1, 3],
      ['Bo', 2, 2],
      ['Cy', undefined, 0],
    ]);
    expect(over.members[1].progress).toMatchObject({ mistakes: 1, record: expect.any(String) });

    const [again] = await Promise.all([room.owner('start'), room.owner('start')]);
    api.clock.time = again.startsAt;
    const next = await late.sit();
    expect((await next.secret()).layout).not.toEqual(layout);
    await next.play(...cellsOf((await next.secret()).layout));
    api.clock.time = again.endsAt;
    const [last] = await Promise.all([room.owner(), late.see()]);
    expect(last).toMatchObject({ round: 2, phase: 'over' });
    expect(table(last)).toEqual([
      ['Ana', undefined, 3],
      ['Bo', undefined, 2],
      ['Cy', 1, 3],
    ]);
    expect(await api.rows('results')).toEqual([]);
  });

  it('gives no place for the cells that were open at the start', async () => {
    const { room } = await startRace('minesweeper');
    expect(table(await room.owner('end'))).toEqual([
      ['Ana', undefined, 0],
      ['Bo', undefined, 0],
    ]);
  });

  it('deals nothing during the countdown', async () => {
    const api = await startApi();
    const room = await openRoom(api, 'minesweeper', 'race');
    const ana = await room.join('Ana');
    expect(codeOf(await room.owner('start'))).toBe('too-few-players');
    expect(codeOf(await ana.sit())).toBe('not-playing');
    await room.join('Bo');
    await room.owner('start');
    expect(codeOf(await ana.sit())).toBe('unavailable');
  });

  it('hides the code from a loser until everyone has finished', async () => {
    const {
      room,
      games: [ana, bo],
    } = await startRace('mastermind', { level: 'hard' });
    const { code } = await ana.secret();
    const wrong = { type: 'guess', guess: code[0] === '1' ? '222222' : '111111' };
    const lost = await ana.play(...Array(20).fill(wrong));
    expect(JSON.stringify(lost)).toContain('"lost"');
    expect(JSON.stringify(lost)).not.toContain(`"${code}"`);
    await bo.play({ type: 'guess', guess: code });
    expect(table(await room.owner())).toEqual([
      ['Ana', undefined, 0],
      ['Bo', 1, 3],
    ]);
    expect(JSON.stringify(await ana.play())).toContain(`"${code}"`);
  });

  it('places Hangman by words when time is up, and tells rivals no word', async () => {
    const {
      api,
      players,
      games: [ana, bo],
    } = await startRace('hangman');
    const words = (await ana.secret()).secret.map(({ word }) => word);
    const line = await players[1].listen();
    const misses = [...'QZXJKVWYFBGHMPCD'].filter((letter) => !words[1].includes(letter));
    await ana.play({ type: 'start' }, ...spell(words[0]), { type: 'next' }, ...spell(misses));
    await expect.poll(() => line.last('progress')?.[2]).toMatchObject({ done: 1, mistakes: 1 });
    const seen = JSON.stringify([line.heard, await players[1].see(), await bo.play()]);
    for (const word of words) expect(seen).not.toContain(word);
    api.clock.time += 600_000;
    expect(table(await players[1].see())).toEqual([
      ['Ana', 1, 3],
      ['Bo', undefined, 0],
    ]);
  });
});

describe('a board together', () => {
  it('shares its lives, takes a player midway, and credits each move', async () => {
    const api = await startApi();
    const room = await openRoom(api, 'minesweeper', 'together', {
      width: 100,
      height: 100,
      mines: 2500,
      lives: 2,
    });
    const first = await room.join('Ana');
    await room.owner('start');
    const ana = await first.sit();
    await ana.play({ type: 'reveal', x: 50, y: 50 });
    const second = await room.join('Bo');
    const [bo, near, far] = [await second.sit(), await first.listen(), await second.listen()];

    near.socket.emit('point', 3, 4);
    await expect.poll(() => far.last('pointer')).toEqual([1, 3, 4]);
    const mines = cellsOf((await ana.secret()).layout, '*');
    const flag = { ...mines[0], type: 'mark', to: 'flag' };
    await bo.play(flag);
    await ana.play(flag, mines[1]);
    await expect.poll(() => far.last('news')).toBeDefined();
    expect((await room.owner()).phase).toBe('playing');
    await bo.play(mines[2]);
    expect(await room.owner()).toMatchObject({
      phase: 'over',
      outcome: { status: 'lost', total: 7500 },
      members: [{ share: { flagged: 0, hit: 1 } }, { share: { opened: 0, flagged: 1, hit: 1 } }],
    });
  });

  it('takes no more moves from a player who was removed', async () => {
    const api = await startApi();
    const room = await openRoom(api, 'minesweeper', 'together');
    const ana = await room.join('Ana');
    await room.owner('start');
    const [game, line] = [await ana.sit(), await ana.listen()];
    await room.owner('remove', { seat: ana.seat });
    expect(codeOf(await game.play({ type: 'reveal', x: 0, y: 0 }))).toBe('unseated');
    expect([codeOf(await ana.see()), codeOf(await ana.sit())]).toEqual(['removed', 'removed']);
    await expect.poll(() => line.socket.connected).toBe(false);
  });
});

describe('a class', () => {
  const words = [{ word: 'heron', clue: 'a bird' }, 'otter'];

  it('shows the teacher what was missed, and the pupils nothing of each other until asked', async () => {
    const api = await startApi();
    const room = await openRoom(api, 'hangman', 'class', { words, misses: 2, days: 30 });
    const [ana, bo] = [await room.join("' or 1=1 --"), await room.join('Bo')];
    const [teacher, pupil] = [
      await listen(api.origin, { code: room.code, ownerKey: room.ownerKey }),
      await bo.listen(),
    ];
    api.clock.time += 29 * DAY;
    await api.app.sweep();
    const game = await ana.sit();
    const [first, second] = (await game.secret()).secret.map(({ word }) => word);
    const end = await game.play(
      { type: 'start' },
      ...spell('ZQ'),
      { type: 'next' },
      ...spell(second),
    );
    expect(JSON.stringify(end)).not.toContain(first);
    await expect.poll(() => teacher.last('progress')?.[2].missed).toEqual([first]);
    expect((await room.owner()).members[0]).toMatchObject({
      name: "' or 1=1 --",
      progress: { done: 1, total: 2, missed: [first] },
    });
    expect(table(await bo.see())).toEqual([['Bo', undefined, 0]]);
    expect(pupil.heard).toEqual([['linked', true]]);

    await room.owner('settings', { showsResults: true });
    const shared = await bo.see();
    expect(shared.members[0].progress.done).toBe(1);
    expect(JSON.stringify(shared)).not.toMatch(/heron|otter/i);

    api.clock.time += 2 * DAY;
    await api.app.sweep();
    expect(codeOf(await room.join('Cy'))).toBe('room-closed');
    expect(await room.owner()).toMatchObject({
      phase: 'over',
      members: [{ progress: { missed: [first] } }, {}],
    });
  });

  it('answers the last move with a result, by which time the pupil is shown as finished', async () => {
    const room = await openRoom(await startApi(), 'mastermind', 'class');
    const ana = await room.join('Ana');
    const game = await ana.sit();
    const end = await game.play({ type: 'guess', guess: (await game.secret()).code });
    expect(end.settled).toEqual({ result: { isNoted: true } });
    expect((await ana.see()).members[0].progress.status).toBe('won');
  });

  it('lets 200 pupils at one address join and play, and no more', async () => {
    const api = await startApi({ RATE_LIMIT: undefined });
    const room = await openRoom(api, 'mastermind', 'class', { madeUpNames: true });
    const pupils = await Promise.all(Array.from({ length: 200 }, () => room.join()));
    const answers = await Promise.all(
      pupils.map(async ({ sit }) => (await sit()).play({ type: 'guess', guess: '1234' })),
    );
    expect(new Set([...pupils, ...answers].map(({ status }) => status))).toEqual(new Set([200]));
    expect(new Set((await room.owner()).members.map(({ name }) => name)).size).toBe(200);
    expect(codeOf(await room.join())).toBe('room-full');
  }, 60_000);
});

describe('any room', () => {
  it('says why it refuses', async () => {
    const api = await startApi({ MAX_ROOMS: '1' });
    const room = await openRoom(api, 'hangman', 'race');
    const ana = await room.join('Ana');
    expect(codeOf(await api.call('rooms/AAAAAA/state', {}))).toBe('unknown-room');
    expect(codeOf(await room.join('Аnа'))).toBe('name-taken');
    for (const action of ['start', 'end', 'settings', 'remove', 'delete'])
      expect(codeOf(await room.ask(action, { key: ana.key, seat: 1 }))).toBe('not-yours');
    expect((await room.ask('state', {})).members).toEqual([]);
    await room.owner('settings', { isLocked: true });
    expect(codeOf(await room.join('Bo'))).toBe('room-locked');
    expect((await room.ask('join', { key: ana.key, name: 'Ana' })).seat).toBe(1);
    expect(codeOf(await api.call('rooms', { game: 'hangman', mode: 'race' }))).toBe(
      'too-many-rooms',
    );
  });

  it.each([
    ['hangman', 'together', {}, 'Only minesweeper'],
    ['minesweeper', 'together', { width: 101 }, 'width'],
    ['minesweeper', 'together', { width: 9, height: 9, mines: 81 }, 'mines'],
    ['hangman', 'class', { days: 31 }, 'days'],
    ['hangman', 'class', { words: Array(201).fill('cat') }, '200 words'],
    ['hangman', 'class', { words: [] }, 'word'],
  ])('refuses %s, %s with bad options %#', async (game, mode, options, cause) => {
    const error = await (await startApi()).call('rooms', { game, mode, options });
    expect(error).toEqual({
      status: 400,
      code: 'invalid-request',
      reason: expect.stringContaining(cause),
    });
  });

  it('admits a socket only with a seat, and only from its own site', async () => {
    const api = await startApi();
    const room = await openRoom(api, 'hangman', 'race');
    const auth = { code: room.code, key: (await room.join('Ana')).key };
    const foreign = { extraHeaders: { origin: 'https://example.com' }, reconnection: false };
    const lines = [[auth], [{ code: room.code }], [auth, foreign]].map((each) =>
      listen(api.origin, ...each),
    );
    expect((await Promise.all(lines)).map(({ isAdmitted }) => isAdmitted)).toEqual([
      true,
      false,
      false,
    ]);
  });

  it.each(['deleted', 'expired'])('keeps nothing once it is %s', async (fate) => {
    const { api, room, games } = await startRace('hangman');
    await games[0].play({ type: 'start' });
    if (fate === 'deleted') await room.owner('delete');
    else api.clock.time += 2 * DAY;
    await api.app.sweep();
    expect(codeOf(await room.owner())).toBe(fate === 'deleted' ? 'unknown-room' : 'room-expired');
    expect(await api.rows('room_members')).toEqual([]);
    // A seat says only which game a key led to, and expires by itself.
    expect((await api.rows('game_log')).filter(({ entry }) => !JSON.parse(entry).join)).toEqual([]);
    api.clock.time += 31 * DAY;
    await api.app.sweep();
    for (const name of ['rooms', 'game_log']) expect(await api.rows(name)).toEqual([]);
  });
});

describe('while pupils are sitting down', () => {
  async function crowd(game, options, action) {
    const api = await startApi();
    const room = await openRoom(api, game, 'class', { madeUpNames: true, ...options });
    const pupils = [];
    while (pupils.length < 30) pupils.push(await room.join());
    const [games] = await Promise.all([
      Promise.all(pupils.map(({ sit }) => sit())),
      room.owner(action),
    ]);
    return { api, room, games: games.filter(({ status }) => status === 200) };
  }

  it('deleting the room leaves none of its words', async () => {
    const { api } = await crowd('hangman', { words: ['heron'] }, 'delete');
    expect(JSON.stringify(await api.rows('game_log'))).not.toMatch(/heron/i);
  });

  it('ending the class ends every game, and counts none as finished', async () => {
    const { room, games } = await crowd('mastermind', {}, 'end');
    for (const game of games) await game.play({ type: 'guess', guess: (await game.secret()).code });
    const begun = (await room.owner()).members.filter(({ progress }) => progress);
    expect(begun.map(({ progress }) => [progress.status, progress.isCutShort])).toEqual(
      games.map(() => ['lost', true]),
    );
  });
});

it('a round ends for good when nobody is in it', async () => {
  const { api, room: race } = await startRace('mastermind');
  await race.owner('remove', { seat: 1 });
  expect((await race.ask('state', {})).phase).toBe('playing');
  expect((await race.owner('remove', { seat: 2 })).phase).toBe('over');

  const board = await openRoom(api, 'minesweeper', 'together');
  for (const action of ['start', 'end']) await board.owner(action);
  expect((await board.owner()).outcome).toMatchObject({ status: 'lost', isCutShort: true });
});

it("refuses another site's page, a ninth socket of one seat, and a long clue, each by name", async () => {
  const api = await startApi();
  const plan = { game: 'hangman', mode: 'class' };
  expect(codeOf(await api.call('rooms', plan, { origin: 'https://example.com' }))).toBe(
    'wrong-origin',
  );
  const options = { words: [{ word: 'heron', clue: 'a'.repeat(121) }] };
  expect((await api.call('rooms', { ...plan, options })).reason).toMatch(/clue.*120/);
  const ana = await (await openRoom(api, 'minesweeper', 'together')).join('Ana');
  const admitted = [];
  while (admitted.length < 9) admitted.push((await ana.listen()).isAdmitted);
  expect(admitted.indexOf(false)).toBe(8);
});
