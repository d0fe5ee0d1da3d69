import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { startMysql } from '../testing/mysqlServer.js';
import { isMysql, startApi } from '../testing/servers.js';
import { connectionOptions } from './mysqlSecurity.js';

test.each([
  ['localhost/minado', { allowPublicKeyRetrieval: true }],
  ['[::1]/minado', { allowPublicKeyRetrieval: true }],
  ['db.example/minado', { ssl: { verifyIdentity: true } }],
  ['127.0.0.1.example/minado', { ssl: { verifyIdentity: true } }],
  ['db.example/minado?ssl=false', {}],
  ['localhost/minado?ssl=true', { ssl: { verifyIdentity: true } }],
  [
    'db.example/minado?ssl={"rejectUnauthorized":true}',
    { ssl: { rejectUnauthorized: true, verifyIdentity: true } },
  ],
])(
  'only this machine is trusted for its own key, and TLS is never dropped unasked: %s',
  (host, options) => {
    const uri = `mysql://user:secret@${host}`;
    expect(connectionOptions(uri)).toEqual({ uri: uri.split('?')[0], ...options });
  },
);

test.runIf(isMysql)('each way of logging in works across a restart of the database', async () => {
  const kind = process.env.TEST_DATABASE;
  const server = await startMysql(kind);
  onTestFinished(server.remove);
  const secured = [
    `?ssl-ca=${server.dataFolder}/ca.pem`,
    `?server-key=${server.dataFolder}/public_key.pem`,
  ];
  let wins = 0;
  for (const query of ['', ...(kind === 'mysql' ? secured : [])]) {
    const api = await startApi({ DATABASE_URL: `${server.url}/minado${query}` });
    await api.guess('Ana', 1);
    await server.restart();
    await api.guess('Ana', 1);
    wins += 2;
    expect((await api.call('rankings/mastermind/easy')).entries, query).toMatchObject([{ wins }]);
    await api.services.database.close();
  }

  // What a remote address gets: TLS that is checked, or nothing.
  const checked = await startApi({
    DATABASE_URL: `${server.url}/minado?ssl={"verifyIdentity":true}`,
  });
  expect((await checked.call('health')).status).toBe(503);
  expect(checked.logged[0].msg).toMatch(/certificate|secure connection/);
});

test.runIf(process.env.TEST_DATABASE === 'mysql').each([
  ['IP:127.0.0.1', { '127.0.0.1': 'ok', localhost: 503 }],
  ['DNS:localhost', { '127.0.0.1': 503, localhost: 'ok' }],
])("a certificate for %s passes only at that host of the URL's", async (name, statuses) => {
  const folder = mkdtempSync(join(tmpdir(), 'minado-tls-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const [key, certificate] = ['key.pem', 'certificate.pem'].map((file) => join(folder, file));
  const request = `req -x509 -newkey rsa:2048 -nodes -subj /CN=test -addext subjectAltName=${name}`;
  execFileSync('openssl', [...request.split(' '), '-keyout', key, '-out', certificate], {
    stdio: 'ignore',
  });
  const server = await startMysql('mysql', [`--ssl-key=${key}`, `--ssl-cert=${certificate}`]);
  onTestFinished(server.remove);
  const ssl = encodeURIComponent(JSON.stringify({ ca: readFileSync(certificate, 'utf8') }));
  for (const [host, status] of Object.entries(statuses)) {
    const api = await startApi({
      DATABASE_URL: `${server.url.replace('127.0.0.1', host)}/minado?ssl=${ssl}`,
    });
    await api.services.database.open().catch(() => {});
    expect((await api.call('health')).status, host).toBe(status);
    await api.services.database.close();
  }
});
