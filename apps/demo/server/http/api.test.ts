import { mkdirSync, writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readConfig } from '../config.js';
import { startApi, temporaryFolder } from '../testing/servers.js';
import { createSite } from './site.js';

test('a bad request gets a 4xx with a code and a reason', async () => {
  const { call } = await startApi({ MAX_BODY_BYTES: '1000' });
  const beginner = { game: 'minesweeper', level: 'beginner' };
  for (const [path, body, status, code, reason] of [
    ['tickets', '{"game":', 400, 'invalid-request', 'JSON'],
    ['tickets', 'null', 400, 'invalid-request', 'Object'],
    ['tickets', { game: 'constructor' }, 400, 'invalid-request', 'game: '],
    ['tickets', { ...beginner, level: 'easy' }, 400, 'invalid-request', 'level: '],
    ['tickets', beginner, 400, 'invalid-request', 'start: It is missing'],
    ['tickets', { ...beginner, start: { x: 9, y: 0 } }, 400, 'invalid-request', 'start.x'],
    [
      'tickets',
      { game: 'hangman', level: 'easy', language: 'fr' },
      400,
      'invalid-request',
      'language',
    ],
    ['results', { ticket: 7, record: '' }, 400, 'invalid-request', 'ticket'],
    ['results', { ticket: 'forged', record: '' }, 404, 'unknown-ticket', 'never issued'],
    ['results', { ticket: '', record: 'x'.repeat(1000) }, 413, 'too-large', '1000 bytes'],
    ['entries', { ticket: '', player: 'a;b' }, 400, 'invalid-name', '";"'],
    ['rankings/chess/easy', undefined, 404, 'not-found', 'minesweeper'],
    ['rankings/hangman/expert', undefined, 404, 'not-found', 'easy'],
    ['rankings/hangman/easy?noGuess=true', undefined, 404, 'not-found', 'no-guess'],
    ['rankings/hangman/easy?page=0', undefined, 400, 'invalid-request', 'page'],
    ['rankings/hangman/easy?period=year', undefined, 400, 'invalid-request', 'period'],
    ['replays/1e9', undefined, 400, 'invalid-request', 'id'],
    ['tickets', undefined, 404, 'not-found', 'GET'],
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
    (await fetch(`${origin}/api/tickets`, { method: 'POST', body, duplex: 'half' })).status,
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
