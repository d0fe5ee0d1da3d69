import { execFileSync } from 'node:child_process';
import { chmodSync, copyFileSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { connect } from 'node:net';
import Sqlite from 'libsql';
import { expect, onTestFinished, test } from 'vitest';
import { lineTo } from '../testing/network.js';
import { minesweeperRecord } from '../testing/players.js';
import {
  isMysql,
  newDatabase,
  operate,
  spawnApi,
  startApi,
  temporaryFolder,
} from '../testing/servers.js';

test("two servers that race store one result, publish it once, and count all of a player's wins", async () => {
  const url = newDatabase();
  // MySQL's servers may also race to create the tables.
  const servers = isMysql
    ? await Promise.all([spawnApi(url), spawnApi(url)])
    : [await spawnApi(url), await spawnApi(url)];
  for (let round = 0; round < 10; round++) {
    const { ticket, layout } = await servers[round % 2].board();
    const race = async (path, bodyOf) =>
      (await Promise.all(servers.map(({ call }, i) => call(path, { ticket, ...bodyOf(i) }))))
        .map(({ status }) => status)
        .sort();
    expect(
      await race('results', (i) => ({ record: minesweeperRecord(layout, { time: 50_000 + i }) })),
    ).toEqual([200, 409]);
    expect(await race('entries', (i) => ({ player: `Player ${round} ${i}` }))).toEqual([200, 409]);
  }
  await Promise.all(Array.from({ length: 20 }, (_, i) => servers[i % 2].guess('Ana', 1)));
  expect((await servers[0].call('rankings/mastermind/easy')).entries).toMatchObject([
    { player: 'Ana', wins: 20 },
  ]);
  expect(await servers[1].times('pageSize=100')).toHaveLength(10);

  const crowd = Array.from({ length: 20 }, async (_, i) => {
    for (let round = 0; round < 3; round++)
      expect((await servers[i % 2].win(`Crowd ${(i + round) % 23}`, 60_000)).status).toBe(200);
  });
  await Promise.all(crowd);
});

test('a server killed under load loses no result that it acknowledged', async () => {
  const url = newDatabase();
  const doomed = await spawnApi(url);
  const acknowledged = [];
  const play = async () => {
    for (;;) {
      const { ticket, layout } = await doomed.board();
      const { status } = await doomed.call('results', {
        ticket,
        record: minesweeperRecord(layout),
      });
      if (status === 200 && acknowledged.push(ticket) === 80) doomed.child.kill('SIGKILL');
    }
  };
  await Promise.allSettled(Array.from({ length: 16 }, play));
  expect([(await doomed.exit)[1], acknowledged.length >= 80]).toEqual(['SIGKILL', true]);

  const { call, child, exit, origin } = await spawnApi(url);
  const unused = connect(Number(new URL(origin).port), '127.0.0.1');
  unused.on('error', () => {});
  for (const ticket of acknowledged)
    expect((await call('entries', { ticket, player: 'Ana' })).status).toBe(200);
  child.kill('SIGTERM');
  expect(await exit).toEqual([0, null]);
});

/** A database that is down until it is mended. A file cannot be taken away once it is open. */
async function faultyDatabase() {
  if (isMysql) return lineTo(newDatabase());
  const obstacle = `${temporaryFolder()}/folder`;
  writeFileSync(obstacle, '');
  return { url: `file:${obstacle}/test.db`, mend: () => rmSync(obstacle) };
}

test('with the database down the API answers 503, and it recovers by itself', async () => {
  const database = await faultyDatabase();
  const { board, call, win, times, logged } = await startApi({ DATABASE_URL: database.url });
  const expectDown = async () => {
    for (const answer of [
      await board(),
      await call('health'),
      await call('rankings/hangman/easy'),
    ]) {
      expect(answer).toMatchObject({ status: 503, code: 'database-unavailable' });
    }
  };
  await expectDown();
  expect(logged).toMatchObject([{ msg: expect.stringMatching(/^Database: /) }]);
  await database.mend();
  await win('Ana');

  if (database.cut) {
    database.cut();
    await expectDown();
    await database.mend();
    onTestFinished(database.cut);
  }
  expect(await times()).toEqual(['1 Ana 50000']);
});

test.skipIf(isMysql)(
  'after another program has held the file locked, results are still committed',
  async () => {
    const url = newDatabase();
    const { board, call, win } = await startApi({ DATABASE_URL: url });
    const { ticket, layout } = await board();
    await call('results', { ticket, record: minesweeperRecord(layout) });
    const other = new Sqlite(url.slice('file:'.length));
    onTestFinished(() => void other.close());

    for (const request of [board, () => call('entries', { ticket, player: 'Ana' })]) {
      other.exec('begin immediate');
      expect((await request()).status).toBe(503);
      other.exec('commit');
      expect((await win('Bo')).status).toBe(200);
    }
    expect(other.prepare('select player from results').all()).toEqual([
      { player: null },
      { player: 'Bo' },
      { player: 'Bo' },
    ]);
  },
);

test.skipIf(isMysql)(
  'a copy of the file is whole after a stop, and a backup while it runs',
  async () => {
    const [url, folder] = [newDatabase(), temporaryFolder()];
    const server = await spawnApi(url);
    await server.guess('Ana', 1);
    const backUp = () =>
      operate(
        { services: { config: { databaseUrl: url } } },
        'admin',
        'backup',
        `${folder}/it's.db`,
      );
    expect(await backUp()).toEqual([0, expect.stringContaining('copied')]);
    await server.guess('Ana', 1);
    expect(await backUp()).toEqual([1, expect.stringContaining('exists already')]);
    server.child.kill('SIGTERM');
    await server.exit;
    copyFileSync(url.slice('file:'.length), `${folder}/copy.db`);

    for (const [file, wins] of [
      ["it's.db", 1],
      ['copy.db', 2],
    ]) {
      const { call } = await startApi({ DATABASE_URL: `file:${folder}/${file}` });
      expect((await call('rankings/mastermind/easy')).entries).toMatchObject([{ wins }]);
    }
  },
);

// A limit on the size of a process's files fails its writes as a full disk does.
test.skipIf(isMysql || process.platform !== 'linux')(
  'with no room to write, the server is unhealthy, leaks no files, and recovers',
  async () => {
    const { child, call, board, guess } = await spawnApi(newDatabase());
    await guess('Ana', 1);
    const limit = (bytes) => execFileSync('prlimit', [`--pid=${child.pid}`, `--fsize=${bytes}:`]);
    const openFiles = () => readdirSync(`/proc/${child.pid}/fd`).length;
    const before = openFiles();
    limit(1000);
    for (let i = 0; i < 100; i++)
      expect([(await board()).status, (await call('health')).status]).toEqual([503, 503]);
    expect(openFiles() - before).toBeLessThan(5);
    expect((await call('rankings/mastermind/easy')).entries).toHaveLength(1);
    limit('unlimited');
    expect([(await call('health')).status, (await guess('Ana', 1)).status]).toEqual(['ok', 200]);
  },
);

test.skipIf(isMysql || process.platform !== 'linux')(
  'started on a read-only file, the server is unhealthy, leaks no files, and recovers',
  async () => {
    const url = newDatabase();
    const first = await spawnApi(url);
    await first.guess('Ana', 1);
    first.child.kill('SIGTERM');
    await first.exit;
    chmodSync(url.slice('file:'.length), 0o444);
    // Root may write to any file, unless it gives up that right.
    const launcher = process.getuid() === 0 ? ['setpriv', '--bounding-set=-dac_override'] : [];
    const { child, call, guess } = await spawnApi(url, launcher);
    const openFiles = () => readdirSync(`/proc/${child.pid}/fd`).length;
    const before = openFiles();
    for (let i = 0; i < 30; i++) expect((await call('health')).status).toBe(503);
    expect(openFiles() - before).toBeLessThan(5);
    chmodSync(url.slice('file:'.length), 0o644);
    expect([(await call('health')).status, (await guess('Ana', 1)).status]).toEqual(['ok', 200]);
  },
);

test('each request is one line of JSON in the log, with no key, ticket or name', async () => {
  const { guess, call, child, exit, output } = await spawnApi(newDatabase());
  const key = 'a-key-that-is-long-enough';
  const { ticket } = await guess('Anastasia', 1, key);
  await call(`nowhere?key=${key}`);
  child.kill('SIGTERM');
  await exit;
  const lines = output.text
    .trim()
    .split('\n')
    .slice(1)
    .map((line) => JSON.parse(line));
  expect(lines.map(({ method, path, status }) => `${method} ${path} ${status}`).sort()).toEqual([
    'GET /api/nowhere 404',
    'POST /api/entries 200',
    'POST /api/results 200',
    'POST /api/tickets 200',
  ]);
  for (const secret of [key, ticket, 'Anastasia']) expect(output.text).not.toContain(secret);
});
