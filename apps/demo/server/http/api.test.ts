import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readConfig } from '../config.js';
import { startApi, temporaryFolder } from '../testing/servers.js';
import { createSite } from './site.js';

test('a bad request gets a 4xx with a code and a reason', async () => {
  const { call } = await startApi({ MAX_BODY_BYTES: '1000' });
  const key = 'k'.repeat(32);
  const begin = (data) => ({ version: 1, key, begin: { data } });
  const beginner = { game: 'minesweeper', level: 'beginner', player: 'Ana', key };
  for (const [path, body, status, code, reason] of [
    ['names', '{"key":', 400, 'invalid-request', 'JSON'],
    ['names', 'null', 400, 'invalid-request', 'Object'],
    ['names', { key: 'x'.repeat(1000) }, 413, 'too-large', '1000 bytes'],
    ['names', { key, player: 'a;b' }, 400, 'invalid-name', '";"'],
    ['games', begin({ game: 'constructor' }), 400, 'invalid-request', 'game: '],
    ['games', begin({ ...beginner, level: 'easy' }), 400, 'invalid-request', 'level: '],
    ['games', begin({ ...beginner, key: undefined }), 400, 'invalid-request', 'key: It is missing'],
    ['games', begin({ ...beginner, language: 'fr' }), 400, 'invalid-request', 'language'],
    ['games', begin('x'.repeat(1000)), 413, 'too-large', '1000 bytes'],
    ['entries', { ticket: '', player: 'Ana' }, 400, 'invalid-request', 'key: It is missing'],
    ['entries?ids=1,x', undefined, 400, 'invalid-request', 'ids'],
    ['rankings/chess/easy', undefined, 404, 'not-found', 'minesweeper'],
    ['rankings/hangman/expert', undefined, 404, 'not-found', 'easy'],
    ['rankings/hangman/easy?noGuess=true', undefined, 404, 'not-found', 'no-guess'],
    ['rankings/hangman/easy?page=0', undefined, 400, 'invalid-request', 'page'],
    ['rankings/hangman/easy?period=year', undefined, 400, 'invalid-request', 'period'],
    ['replays/1e9', undefined, 400, 'invalid-request', 'id'],
    ['tickets', {}, 404, 'not-found', 'POST'],
  ]) {
    expect(await call(path, body)).toEqual({
      status,
      code,
      reason: expect.stringContaining(reason),
    });
  }
});

test('a body of no stated length is held to the limit too', async () => {
  const { origin } = await startApi({ MAX_BODY_BYTES: '1000' });
  const body = new Blob([' '.repeat(2000), '{}']).stream();
  expect(
    (await fetch(`${origin}/api/names`, { method: 'POST', body, duplex: 'half' })).status,
  ).toBe(413);
});

test.each([
  ['0', [200, 200, 429, 429]],
  ['1', [200, 200, 429, 200]],
])(
  'with TRUST_PROXY=%s, the rate is counted by the right address',
  async (TRUST_PROXY, statuses) => {
    const { call } = await startApi({ RATE_LIMIT: '2', TRUST_PROXY });
    const seen = [];
    for (const forwarded of ['a, client', 'b, client', 'c, client', 'another']) {
      seen.push(
        (await call('rankings/hangman/easy', undefined, { 'X-Forwarded-For': forwarded })).status,
      );
    }
    expect([seen, (await call('health')).status]).toEqual([statuses, 'ok']);
  },
);

test.each([
  [['203.0.113.5:1111', '203.0.113.5:2222', '::ffff:203.0.113.5'], 429],
  [['2001:db8:1:2::1', '[2001:db8:1:2:a::]:443', '2001:db8:1:2:ffff:0:0:9'], 429],
  [['2001:db8:1:2::1', '2001:db8:1:3::1', '2001:db8:1:4::1'], 200],
])('after two requests, the third of %j is answered %i', async (addresses, status) => {
  const { origin } = await startApi({ RATE_LIMIT: '2', TRUST_PROXY: '1' });
  const answers = [];
  for (const address of addresses)
    answers.push(
      await fetch(`${origin}/api/rankings/hangman/easy`, {
        headers: { 'X-Forwarded-For': address },
      }),
    );
  expect([answers[2].status, answers[2].headers.has('retry-after')]).toEqual([
    status,
    status === 429,
  ]);
});

test('the site is served compressed, with cache and security headers, and told of the API', async () => {
  const folder = temporaryFolder();
  mkdirSync(`${folder}/assets`);
  writeFileSync(`${folder}/index.html`, '<head></head>');
  writeFileSync(`${folder}/assets/a.js`, '//'.repeat(9999));
  const { origin } = await startApi({}, (api) => createSite(api, folder));
  const [page, asset, missing, health] = await Promise.all(
    ['/', '/assets/a.js', '/assets/b.js', '/api/health'].map((path) => fetch(origin + path)),
  );
  expect(
    [page, asset, missing, health].map(
      ({ status, headers }) => `${status} ${headers.get('cache-control')}`,
    ),
  ).toEqual([
    '200 no-cache',
    '200 public, max-age=31536000, immutable',
    '404 no-cache',
    '200 no-store',
  ]);
  expect(await page.text()).toContain('minado-api');
  expect(page.headers.get('content-security-policy')).toContain("default-src 'self'");
  expect([
    asset.headers.get('content-encoding'),
    asset.headers.get('x-content-type-options'),
  ]).toEqual(['gzip', 'nosniff']);
});

test("the elements' script is not sent again while it is the same", async () => {
  const folder = temporaryFolder();
  mkdirSync(`${folder}/embed`);
  writeFileSync(`${folder}/index.html`, '');
  writeFileSync(`${folder}/embed/minado.js`, '//'.repeat(9999));
  const { origin } = await startApi({}, (api) => createSite(api, folder));
  const ask = (tag) => fetch(`${origin}/embed/minado.js`, { headers: { 'If-None-Match': tag } });
  const tag = (await ask('""')).headers.get('etag');
  const again = await ask(tag);
  expect([again.status, again.headers.get('access-control-allow-origin')]).toEqual([304, '*']);
  writeFileSync(`${folder}/embed/minado.js`, 'changed');
  expect(await (await ask(tag)).text()).toBe('changed');
});

test("an operator's command does not create a database that was mistyped", async () => {
  const file = `${temporaryFolder()}/typo.db`;
  const { status, stderr } = spawnSync(
    process.execPath,
    ['--import', 'tsx', 'server/commands/admin.ts', 'held'],
    { env: { ...process.env, DATABASE_URL: `file:${file}` }, encoding: 'utf8' },
  );
  expect([status, stderr, existsSync(file)]).toEqual([
    1,
    `There is no database at ${file}.\n`,
    false,
  ]);
});

test.each([
  [{ PORT: 'http' }, 'PORT must be a whole number from 0 to 65535, but got "http"'],
  [
    { DATABASE_URL: 'postgres://user:secret@localhost/minado' },
    /^DATABASE_URL must be (?!.*secret)/,
  ],
  [{ DATABASE_URL: 'mysql://localhost' }, '<database>'],
])('the setting %j is explained', (env, message) => {
  expect(() => readConfig(env)).toThrow(message);
});
