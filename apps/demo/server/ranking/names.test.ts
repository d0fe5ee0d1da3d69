import { expect, test } from 'vitest';
import { newDatabase, operate, startApi } from '../testing/servers.js';

const [ANA, BO] = ['the-secret-key-of-ana', 'the-secret-key-of-bo'];
const LOOK_ALIKES = [
  'Ana Strauß',
  'ANA STRAUSS',
  'Ａｎａ Strauß',
  'Ana Strauß\u200b',
  'A\u00adna \u2060 Strauß\u2800',
  '\u0410na Strauß',
  '\u0391n\u0430 \u0405trauß',
];

test('the first key claims a name with its look-alikes', async () => {
  const { guess, call, rows } = await startApi();
  await guess('Ana Strauß', 1, ANA);
  for (const player of LOOK_ALIKES) {
    expect(await guess(player, 1, BO)).toMatchObject({ status: 403, code: 'name-taken' });
    expect((await guess(player, 1, null)).code).toBe('invalid-request');
    expect(await guess(player, 1, ANA)).toMatchObject({ status: 200, player: 'Ana Strauß' });
  }
  expect((await call('rankings/mastermind/easy')).entries).toMatchObject([
    { player: 'Ana Strauß', wins: 8, matches: 8 },
  ]);
  expect((await call('names', { key: ANA })).names).toEqual(['Ana Strauß']);
  expect(JSON.stringify(await rows('players'))).not.toContain(ANA);
});

test.each([
  ['Ian', '\u0456an', 409],
  ['Ian', 'lan', 409],
  ['bob', '\u0392OB', 409],
  ['Вова', 'вова', 409],
  ['Coco', 'C0C0', 409],
  ['Ann', 'Ánn', 200],
  ['Ann', 'Anna', 200],
  ['李明', '李朋', 200],
])('beside %s, a claim of %s is answered %i', async (first, player, status) => {
  const { call } = await startApi();
  await call('names', { key: ANA, player: first });
  expect((await call('names', { key: BO, player })).status).toBe(status);
});

test('of keys that race for a name on two servers, one gets it', async () => {
  const env = { DATABASE_URL: newDatabase() };
  const servers = [await startApi(env), await startApi(env)];
  for (const { call } of servers) await call('health');
  const answers = await Promise.all(
    [0, 1, 2, 3, 4, 5].map((i) =>
      servers[i % 2].call('names', { player: i < 3 ? 'Ana' : 'ANA', key: ANA + i }),
    ),
  );
  expect(answers.map(({ status }) => status).sort()).toEqual([200, 409, 409, 409, 409, 409]);
});

test('a player withdraws their own entries, and nobody else does', async () => {
  const { win, call, times } = await startApi();
  const [slow, best] = [await win('Ana', 70_000), await win('Ana', 50_000)];
  expect(await call('withdrawals', { id: best.id, key: BO })).toMatchObject({
    status: 403,
    code: 'not-yours',
  });
  expect((await call('withdrawals', { id: best.id })).status).toBe(400);
  expect((await call('withdrawals', { ticket: best.gameId })).status).toBe(404);
  for (let i = 0; i < 2; i++)
    expect((await call('withdrawals', { id: best.id, key: ANA })).status).toBe(200);
  expect([await times('period=today'), (await call(`replays/${best.id}`)).status]).toEqual([
    ['1 Ana 70000'],
    404,
  ]);
  expect((await call(`entries?ids=${slow.id},${best.id},999`)).entries).toEqual([
    { id: slow.id, standing: 'published', player: 'Ana' },
    { id: best.id, standing: 'removed' },
  ]);
});

test('a short key is refused without being repeated', async () => {
  const { call } = await startApi();
  expect(await call('names', { player: 'Ana', key: 'hunter2' })).toEqual({
    status: 400,
    code: 'invalid-request',
    reason: 'key: It must be random text of 16 to 256 characters.',
  });
});

test('the operator gives a name to a new key, and blocks and unblocks it', async () => {
  const api = await startApi();
  await api.win('Ana Lima', 50_000, { key: BO });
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
