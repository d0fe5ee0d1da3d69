import { execFileSync } from 'node:child_process';
import { chmodSync, copyFileSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { connect } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { connectGame } from '@minado/core/remote';
import Sqlite from 'libsql';
import { expect, onTestFinished, test } from 'vitest';
import { lineTo } from '../testing/network.js';
import { keyFor } from '../testing/players.js';
import {
  isMysql,
  newDatabase,
  operate,
  spawnApi,
  startApi,
  temporaryFolder,
} from '../testing/servers.js';

const MATCH = { game: 'mastermind', level: 'easy', player: 'Ana', key: keyFor('Ana') };

test('with two servers that are killed in turn, no answered move is lost or doubled, and no result', async () => {
  const url = newDatabase();
  const servers = await Promise.all([spawnApi(url), spawnApi(url)]);
  let [turn, isKilling] = [0, true];
  const fetchAny = (_url, init) => fetch(`${servers[turn++ % 2].origin}/api/games`, init);
  const connect = (data) =>
    connectGame({ url: 'any', fetch: fetchAny, data }).catch(() => connect(data));
  const answered = new Map();
  async function play(player) {
    const game = await connect({ ...MATCH, player, key: keyFor(player) });
    while (isKilling) {
      const guesses = [];
      while (/ready|playing/.test(game.getState().status)) {
        guesses.push(`${1 + (guesses.length % 7)}${1 + Math.floor(guesses.length / 7)}11`);
        await game.play({ type: 'guess', guess: guesses.at(-1) });
      }
      expect(game.getState().turns.map(({ guess }) => guess)).toEqual(guesses);
      answered.set(game.getState().server.id, guesses.length);
      await game.play({ type: 'restart' });
    }
  }
  const players = Promise.all(Array.from({ length: 12 }, (_, i) => play(`Player ${i}`)));
  for (let kill = 0; kill < 4; kill++) {
    await sleep(400);
    servers[kill % 2].child.kill('SIGKILL');
    servers[kill % 2] = await spawnApi(url);
  }
  isKilling = false;
  await players;
  const db = await servers[0].database.open();
  const results = await db.selectFrom('results').select(['ticket', 'score']).execute();
  expect(new Map(results.map(({ ticket, score }) => [ticket, score]))).toEqual(answered);
  const { entries } = await servers[0].call('rankings/mastermind/easy');
  const held = await db
    .selectFrom('results')
    .select('id')
    .where('held_back', 'is not', null)
    .execute();
  expect(entries.reduce((sum, { matches }) => sum + matches, held.length)).toBe(results.length);
  expect(results.length).toBeGreaterThanOrEqual(12);
});

test('a server stops cleanly while a connection lies unused', async () => {
  const { child, exit, origin } = await spawnApi(newDatabase());
  connect(Number(new URL(origin).port), '127.0.0.1').on('error', () => {});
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
  const { begin, call, win, times, logged } = await startApi({ DATABASE_URL: database.url });
  const expectDown = async () => {
    for (const answer of [
      await begin(MATCH),
      await call('health'),
      await call('rankings/hangman/easy'),
    ]) {
      expect(answer).toMatchObject({ status: 503, code: expect.stringContaining('unavailable') });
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
  'while another program holds the file locked, the process goes on serving, and then commits again',
  async () => {
    const url = newDatabase();
    const { begin, guess } = await startApi({ DATABASE_URL: url });
    await guess('Ana', 0);
    const other = new Sqlite(url.slice('file:'.length));
    onTestFinished(() => void other.close());

    other.exec('begin immediate');
    let beats = 0;
    const heart = setInterval(() => beats++, 10);
    const answers = await Promise.all(Array.from({ length: 10 }, () => begin(MATCH)));
    clearInterval(heart);
    // A process that waited inside SQLite would run no timer meanwhile.
    expect([new Set(answers.map(({ status }) => status)), beats > 20]).toEqual([
      new Set([503]),
      true,
    ]);
    other.exec('commit');
    expect((await guess('Bo', 0)).status).toBe(200);
    expect(other.prepare('select player from results').all()).toEqual([
      { player: 'Ana' },
      { player: 'Bo' },
    ]);
  },
);

test.skipIf(isMysql)(
  'a copy of the file is whole after a stop, and a backup while it runs',
  async () => {
    const [url, folder] = [newDatabase(), temporaryFolder()];
    const server = await spawnApi(url);
    await server.guess('Ana', 0);
    const backUp = () =>
      operate(
        { services: { config: { databaseUrl: url } } },
        'admin',
        'backup',
        `${folder}/it's.db`,
      );
    expect(await backUp()).toEqual([0, expect.stringContaining('copied')]);
    await server.guess('Ana', 0);
    expect(await backUp()).toEqual([1, expect.stringContaining('exists already')]);
    server.child.kill('SIGTERM');
    await server.database.close();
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
    const { child, call, begin, guess } = await spawnApi(newDatabase());
    await guess('Ana', 0);
    const limit = (bytes) => execFileSync('prlimit', [`--pid=${child.pid}`, `--fsize=${bytes}:`]);
    const openFiles = () => readdirSync(`/proc/${child.pid}/fd`).length;
    const before = openFiles();
    limit(1000);
    for (let i = 0; i < 100; i++)
      expect([(await begin(MATCH)).status, (await call('health')).status]).toEqual([503, 503]);
    expect(openFiles() - before).toBeLessThan(5);
    expect((await call('rankings/mastermind/easy')).entries).toHaveLength(1);
    limit('unlimited');
    expect([(await call('health')).status, (await guess('Ana', 0)).status]).toEqual(['ok', 200]);
  },
);

test.skipIf(isMysql || process.platform !== 'linux')(
  'started on a read-only file, the server is unhealthy, leaks no files, and recovers',
  async () => {
    const url = newDatabase();
    const first = await spawnApi(url);
    await first.guess('Ana', 0);
    await first.database.close();
    first.child.kill('SIGTERM');
    await first.exit;
    chmodSync(url.slice('file:'.length), 0o444);
    // Root may write to any file, unless it gives up that right.
    const launcher = process.getuid() === 0 ? ['setpriv', '--bounding-set=-dac_override'] : [];
    const { child, call, guess } = await spawnApi(url, { launcher });
    const openFiles = () => readdirSync(`/proc/${child.pid}/fd`).length;
    const before = openFiles();
    for (let i = 0; i < 30; i++) expect((await call('health')).status).toBe(503);
    expect(openFiles() - before).toBeLessThan(5);
    chmodSync(url.slice('file:'.length), 0o644);
    expect([(await call('health')).status, (await guess('Ana', 0)).status]).toEqual(['ok', 200]);
  },
);

test('each request is one line of JSON in the log, with no key or name', async () => {
  const { guess, call, child, exit, output } = await spawnApi(newDatabase());
  const key = 'a-key-that-is-long-enough';
  const { gameId } = await guess('Anastasia', 0, key);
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
    'POST /api/games 200',
    'POST /api/games 200',
  ]);
  for (const secret of [key, gameId, 'Anastasia']) expect(output.text).not.toContain(secret);
});
