import { expect, test } from 'vitest';
import { newDatabase, operate, startApi } from '../testing/servers.js';

const [ANA, BO] = ['the-secret-key-of-ana', 'the-secret-key-of-bo'];
const LOOK_ALIKES = [
  'Ana Strauß',
  'ANA STRAUSS',
  'Ａｎａ Strauß',
  'Ana Strauß\u200b',
  'A\u00adna \u2060 Strauß\u2800',
];

test('the first key claims a name with its look-alikes, and a refusal loses nothing', async () => {
  const { guess, call, rows } = await startApi();
  await guess('Ana Strauß', 1, ANA);
  const { ticket } = await guess('Ana Strauß', 8, BO);
  for (const player of LOOK_ALIKES) {
    for (const key of [BO, undefined, null])
      expect(await call('entries', { ticket, player, key })).toMatchObject({
        status: 409,
        code: 'name-taken',
      });
    expect(await guess(player, 1, ANA)).toMatchObject({ status: 200, player: 'Ana Strauß' });
  }
  expect((await call('entries', { ticket, player: 'Bo', key: BO })).status).toBe(200);
  expect((await call('rankings/mastermind/easy')).entries).toMatchObject([
    { player: 'Ana Strauß', wins: 6, matches: 6 },
    { player: 'Bo', wins: 0 },
  ]);
  expect((await call('names', { key: ANA })).names).toEqual(['Ana Strauß']);
  expect(JSON.stringify(await rows('players'))).not.toContain(ANA);
});

test('a name with entries is claimed by showing the ticket of one', async () => {
  const { guess, call } = await startApi();
  const { ticket } = await guess('Ana', 1);
  for (const name of ['Ana', 'ana']) expect((await guess(name, 1, BO)).code).toBe('name-taken');
  expect((await guess('Ana', 1)).status).toBe(200);
  expect((await call('entries', { ticket, player: 'Ana', key: ANA })).status).toBe(200);
  expect([(await guess('Ana', 1)).code, (await guess('Ana', 1, ANA)).status]).toEqual([
    'name-taken',
    200,
  ]);
  expect((await call('entries', { ticket, player: 'Ana', key: BO })).code).toBe('name-taken');
  expect((await call('entries', { ticket, player: 'Ana' })).status).toBe(200);
});

test('with no key, a name cannot be doubled by invisible characters, though by case it can', async () => {
  const { guess } = await startApi();
  const statuses = [];
  for (const name of ['Ann', 'Ann\u200b', 'Ａｎｎ', 'ann'])
    statuses.push((await guess(name, 1)).status);
  expect(statuses).toEqual([200, 409, 409, 200]);
});

test('a name that is stored with no likeness is not up for taking', async () => {
  const { guess, services } = await startApi();
  await guess('Zed', 1);
  await (await services.database.open()).updateTable('players').set({ likeness: null }).execute();
  expect((await guess('Zed', 1, BO)).code).toBe('name-taken');
});

test('of keys that race for a name on two servers, one gets it', async () => {
  const env = { DATABASE_URL: newDatabase() };
  const [first, second] = [await startApi(env), await startApi(env)];
  const tickets = [];
  for (let i = 0; i < 6; i++) tickets.push((await first.guess('', 1)).ticket);
  const answers = await Promise.all(
    tickets.map((ticket, i) =>
      // Two SQLite connections in one process would wait for each other on the one thread.
      (env.DATABASE_URL.startsWith('mysql') && i % 2 ? second : first).call('entries', {
        ticket,
        player: i < 3 ? 'Ana' : 'ANA',
        key: ANA + i,
      }),
    ),
  );
  expect(answers.map(({ status }) => status).sort()).toEqual([200, 409, 409, 409, 409, 409]);
});

test('a player withdraws their own entries, by key or by ticket, and nobody else does', async () => {
  const { win, call, times } = await startApi();
  const [slow, middle, best] = [
    await win('Ana', 70_000, ANA),
    await win('Ana', 60_000, ANA),
    await win('Ana', 50_000, ANA),
  ];
  expect(await call('withdrawals', { id: best.id, key: BO })).toMatchObject({
    status: 403,
    code: 'not-yours',
  });
  expect((await call('withdrawals', { id: best.id })).status).toBe(400);
  for (let i = 0; i < 2; i++)
    expect((await call('withdrawals', { id: best.id, key: ANA })).status).toBe(200);
  expect(await times('period=today')).toEqual(['1 Ana 60000']);
  await call('withdrawals', { ticket: middle.ticket });
  expect([
    await times(),
    (await call(`replays/${best.id}`)).status,
    (await call(`replays/${slow.id}`)).status,
  ]).toEqual([['1 Ana 70000'], 404, 200]);
});

test('a short key is refused without being repeated', async () => {
  const { call } = await startApi();
  expect(await call('entries', { ticket: '', player: 'Ana', key: 'hunter2' })).toEqual({
    status: 400,
    code: 'invalid-request',
    reason: 'key: It must be random text of 16 to 256 characters.',
  });
});

test('the operator gives a name to a new key, and blocks and unblocks it', async () => {
  const api = await startApi();
  await api.win('Ana Lima', 50_000, BO);
  const [, printed] = await operate(api, 'admin', 'give', 'ana', 'lima');
  const key = printed.split('\n')[1].replaceAll('-', '');
  expect([
    (await api.guess('Ana Lima', 1, BO)).code,
    (await api.guess('Ana Lima', 1, key)).status,
  ]).toEqual(['name-taken', 200]);

  expect(await operate(api, 'admin', 'block', 'ana lima')).toEqual([
    0,
    'Blocked, with 2 entries hidden.',
  ]);
  expect([
    await api.times(),
    (await api.call('replays/1')).status,
    (await api.guess('ANA LIMA', 1, key)).code,
  ]).toEqual([[], 404, 'name-blocked']);
  expect(await (await fetch(`${api.origin}/api/matches/mastermind/easy`)).text()).not.toContain(
    'Ana',
  );
  await operate(api, 'admin', 'unblock', 'Ana Lima');
  expect(await api.times()).toEqual(['1 Ana Lima 50000']);
});
