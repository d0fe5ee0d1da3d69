import { loadGame } from '@minado/core/replay';
import { Kysely } from 'kysely';
import Sqlite from 'libsql';
import { createConnection } from 'mysql2/promise';
import { describe, expect, test } from 'vitest';
import { MIGRATIONS } from '../server/database/migrations/index.js';
import { mysqlDialect } from '../server/database/mysql.js';
import { sqliteDialect } from '../server/database/sqlite.js';
import { digest } from '../server/secrets.js';
import {
  isMysql,
  newDatabase,
  operate,
  startApi,
  temporaryFolder,
} from '../server/testing/servers.js';
import { fixturesOf, RELEASES } from './fixtures.js';

const MIGRATED = { c65e8a4: ['0001-rankings'], be61dd0: ['0001-rankings', '0002-owners'] };
const STRANGER = 'the-key-of-a-stranger';

// The browser that played these games holds their tickets and keys, and the database only the hashes.
const browserOf = (release) => fixturesOf(release).jsonOf('storage-ranked');
const listOf = (release, name) =>
  browserOf(release)
    .records.filter(({ key }) => key[0] === name)
    .map(({ value }) => value.data);
const ticketOf = (release, like) =>
  listOf(release, 'tickets').find((held) =>
    Object.entries(like).every(([field, value]) => held[field] === value),
  ).ticket;

/** On MySQL, the tables that the release made there, filled with the rows of its SQLite file. */
async function releasedDatabase(release) {
  const { copyDatabase, textOf } = fixturesOf(release);
  const copy = copyDatabase(temporaryFolder());
  if (!isMysql) return copy;
  const url = newDatabase();
  const name = new URL(url).pathname.slice(1);
  const mysql = await createConnection({
    uri: process.env.TEST_MYSQL_URL,
    multipleStatements: true,
    allowPublicKeyRetrieval: true,
    charset: 'utf8mb4_bin',
  });
  await mysql.query(`create database ??; use ??; ${textOf('mysql-schema.sql')}`, [name, name]);
  const file = new Sqlite(copy.slice('file:'.length));
  for (const [, table] of textOf('mysql-schema.sql').matchAll(/CREATE TABLE `(\w+)`/g)) {
    for (const row of file.prepare(`select * from ${table}`).all())
      await mysql.query('insert into ?? (??) values (?)', [
        table,
        Object.keys(row),
        Object.values(row),
      ]);
  }
  file.close();
  await mysql.end();
  return url;
}

async function open(release, url) {
  const api = await startApi({ DATABASE_URL: url ?? (await releasedDatabase(release)) });
  api.clock.time = Date.parse(browserOf(release).savedAt);
  return api;
}

async function expectReleasedAnswers(release, api) {
  const { jsonOf, textOf } = fixturesOf(release);
  for (const [path, answer] of Object.entries(jsonOf('answers')))
    expect(await api.call(path), path).toMatchObject({ status: 200, ...answer });
  const matches = await fetch(`${api.origin}/api/matches/mastermind/easy`);
  expect(await matches.text()).toBe(textOf('published-matches.xml'));
  expect(await api.call('health')).toMatchObject({ status: 'ok' });
}

describe.each(RELEASES)('%s', (release) => {
  test('rankings, replays and matches answer as the release did', async () => {
    await expectReleasedAnswers(release, await open(release));
  });

  test.skipIf(isMysql)('a backup leaves the database as the release can open it', async () => {
    const databaseUrl = await releasedDatabase(release);
    const [path, copy] = [databaseUrl.slice('file:'.length), `${temporaryFolder()}/copy.db`];
    await operate({ services: { config: { databaseUrl } } }, 'admin', 'backup', copy);
    for (const file of [path, copy])
      expect(new Sqlite(file).prepare('select name from kysely_migration').all()).toEqual(
        MIGRATED[release].map((name) => ({ name })),
      );
  });

  test('a new win is ranked among the earlier ones', async () => {
    const api = await open(release);
    expect(await api.win('Player Three', 60_000, { level: 'beginner' })).toMatchObject({
      id: { c65e8a4: 7, be61dd0: 119 }[release],
      rank: 2,
    });
  });

  test('a published result stays taken, and a loss stays out', async () => {
    const api = await open(release);
    const enter = (like) =>
      api.call('entries', {
        ticket: ticketOf(release, like),
        player: 'Player Three',
        key: STRANGER,
      });
    expect(await enter({ stage: 'published' })).toMatchObject({
      status: 409,
      code: 'already-published',
    });
    expect(await enter({ refusal: 'not-a-win' })).toMatchObject({ status: 422, code: 'not-a-win' });
  });
});

describe('c65e8a4, which had no keys', () => {
  const release = 'c65e8a4';

  test('the migration may be interrupted after any statement', async () => {
    const url = await releasedDatabase(release);
    const db = new Kysely({
      dialect: isMysql ? await mysqlDialect(url, true) : sqliteDialect(url, true),
    });
    const isCutShort = (statements) => {
      let left = statements;
      const plugin = {
        transformQuery({ node }) {
          if (left-- === 0) throw new Error('Interrupted');
          return node;
        },
        transformResult: async ({ result }) => result,
      };
      const cutting = db.withPlugin(plugin);
      return MIGRATIONS['0002-owners']
        .up(cutting)
        .then(() => MIGRATIONS['0003-referee'].up(cutting))
        .then(
          () => false,
          (error) => error.message === 'Interrupted' || Promise.reject(error),
        );
    };
    let interruptions = 0;
    while (await isCutShort(interruptions + 1)) interruptions++;
    await db.destroy();
    expect(interruptions).toBeGreaterThan(22);
    const api = await open(release, url);
    await expectReleasedAnswers(release, api);
    expect((await api.guess('PLAYER ONE', 1, STRANGER)).code).toBe('name-taken');
  });

  test('a name is claimed by the ticket of one of its entries, and by no other', async () => {
    const { guess, call } = await open(release);
    const claim = (like, key) =>
      call('names', { ticket: ticketOf(release, like), player: 'Player One', key });
    expect((await guess('Player One', 8, STRANGER)).code).toBe('name-taken');
    for (const like of [{ stage: 'accepted' }, { player: 'Player Two' }])
      expect((await claim(like, STRANGER)).code).toBe('name-taken');
    const key = 'the-key-of-player-one';
    expect((await claim({ stage: 'published', player: 'Player One' }, key)).names).toEqual([
      'Player One',
    ]);
    expect((await guess('Player One', 8, key)).status).toBe(200);
  });

  test('the operator checks the listed entries, which a script played, and can overrule the check', async () => {
    const api = await open(release);
    const times = async () =>
      (await api.call('rankings/minesweeper/intermediate?noGuess=true')).entries.length;
    const [, report] = await operate(api, 'admin', 'check');
    expect([report, await times()]).toEqual([
      expect.stringMatching(/^3\t.*too-fast\tPlayer Two$/m),
      1,
    ]);
    await operate(api, 'admin', 'check', '--hold');
    expect(await times()).toBe(0);
    expect(await operate(api, 'admin', 'release', '3')).toEqual([0, 'Released and listed.']);
    expect(await times()).toBe(1);
  });

  test("a result that had no name is published, and adds to its player's standing", async () => {
    const api = await open(release);
    const name = { player: 'Player One', key: 'the-key-of-player-one' };
    await api.call('names', {
      ...name,
      ticket: ticketOf(release, { stage: 'published', player: name.player }),
    });
    expect(
      await api.call('entries', { ...name, ticket: ticketOf(release, { stage: 'accepted' }) }),
    ).toMatchObject({ id: 6, player: 'Player One', rank: 1 });
    for (const period of ['all', 'week', 'today']) {
      const { entries } = await api.call(`rankings/mastermind/easy?period=${period}`);
      expect(entries).toMatchObject([
        { player: 'Player One', wins: 2, matches: 2, averageAttempts: 2.5 },
      ]);
    }
  });

  test('remove-entry takes its entries out, by id and by name', async () => {
    const api = await open(release);
    for (const args of [['3'], ['--player', 'Player One']])
      expect((await operate(api, 'removeEntry', ...args))[0]).toBe(0);
    for (const path of Object.keys(fixturesOf(release).jsonOf('answers')).filter((each) =>
      each.startsWith('rankings'),
    ))
      expect((await api.call(path)).entries, path).toEqual([]);
  });
});

describe('be61dd0, whose names have owners', () => {
  const release = 'be61dd0';
  const [{ id: key }] = listOf(release, 'name-keys');
  const playersOf = async (api, list) =>
    (await api.call(`rankings/${list}`)).entries.map(({ player }) => player);

  test('a key still owns its names, and their look-alikes', async () => {
    const { call, guess } = await open(release);
    expect((await call('names', { key })).names).toEqual(['Player One', 'Player Two']);
    for (const name of ['Player One', 'PLAYER ONE', '\u0420layer One', 'игрок тест'])
      expect((await guess(name, 1, STRANGER)).code, name).toBe('name-taken');
    expect(await guess('player one', 1, key)).toMatchObject({ status: 200, player: 'Player One' });
  });

  test('a keyless name cannot be seized, and a blocked one stays blocked', async () => {
    const { guess } = await open(release);
    expect((await guess('Keyless Player', 1, STRANGER)).code).toBe('name-taken');
    expect((await guess('BLOCKED PLAYER', 1)).code).toBe('name-blocked');
  });

  test('a keyless name goes to the ticket of its first entry, and not to one that was added later', async () => {
    const { call, services } = await open(release);
    const db = await services.database.open();
    const player = 'Keyless Player';
    await db
      .updateTable('results')
      .set({ ticket: digest('first') })
      .where('id', '=', 9)
      .execute();
    await db
      .updateTable('results')
      .set({ ticket: digest('added'), player })
      .where('id', '=', 15)
      .execute();
    const claim = async (ticket) => (await call('names', { ticket, player, key: STRANGER })).status;
    expect([await claim('added'), await claim('first')]).toEqual([409, 200]);
  });

  test('a win that had no name is published, with its replay', async () => {
    const api = await open(release);
    const ticket = ticketOf(release, { stage: 'accepted', path: '/ranking/minesweeper/beginner' });
    expect(await api.call('entries', { ticket, player: 'Player Two', key })).toMatchObject({
      id: 3,
      rank: 2,
    });
    const game = loadGame((await api.call('replays/3')).record);
    expect([game.getState().status, game.elapsed()]).toEqual(['won', 3237]);
  });

  test("a match that had no name adds to its player's standing", async () => {
    const api = await open(release);
    const ticket = ticketOf(release, { stage: 'accepted', path: '/ranking/mastermind/easy' });
    await api.call('entries', { ticket, player: 'Player One', key });
    for (const period of ['all', 'week', 'today'])
      expect((await api.call(`rankings/mastermind/easy?period=${period}`)).entries).toMatchObject([
        { player: 'Player One', wins: 2, matches: 2, averageAttempts: 2.5 },
      ]);
  });

  test('a result stays held back until the operator releases it', async () => {
    const api = await open(release);
    const ticket = ticketOf(release, { refusal: 'held-back' });
    const enter = () => api.call('entries', { ticket, player: 'Player One', key });
    expect(await enter()).toMatchObject({ code: 'held-back', heldBack: 'too-fast', id: 7 });
    await operate(api, 'admin', 'release', '7');
    expect(await enter()).toMatchObject({ status: 200, id: 7 });
  });

  test('unblocking a name lists its entry, and moves the rows of later pages', async () => {
    const api = await open(release);
    const page = (number) => playersOf(api, `mastermind/hard?page=${number}`);
    const before = [(await page(5)).at(-1), ...(await page(6))];
    await operate(api, 'admin', 'unblock', 'Blocked Player');
    expect(await page(1)).toContain('Blocked Player');
    expect(await page(6)).toEqual(before);
  });

  test('an entry is withdrawn by its key or its ticket, and removed by the operator', async () => {
    const api = await open(release);
    expect((await api.call('withdrawals', { id: 1, key: STRANGER })).code).toBe('not-yours');
    await api.call('withdrawals', { id: 1, key });
    await api.call('withdrawals', { ticket: ticketOf(release, { resultId: 5 }) });
    await operate(api, 'removeEntry', '--player', 'Player Two');
    for (const list of [
      'minesweeper/beginner',
      'hangman/easy',
      'minesweeper/intermediate?noGuess=true',
    ])
      expect(await playersOf(api, list), list).toEqual([]);
  });
});
