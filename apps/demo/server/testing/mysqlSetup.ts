import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir, userInfo } from 'node:os';
import { delimiter, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { createConnection } from 'mysql2/promise';
import { freePort } from './network.js';

/** Starts a MariaDB of the tests' own, in a temporary folder. */
export default async function setup() {
  const folder = mkdtempSync(join(tmpdir(), 'minado-mariadb-'));
  const env = { ...process.env, PATH: `${process.env.PATH}${delimiter}/usr/sbin` };
  const common = ['--no-defaults', `--datadir=${folder}/data`, `--user=${userInfo().username}`];
  execFileSync(
    'mariadb-install-db',
    [...common, '--auth-root-authentication-method=normal', '--skip-test-db'],
    { env, stdio: 'ignore' },
  );
  const port = await freePort();
  const server = spawn(
    'mariadbd',
    [...common, '--bind-address=127.0.0.1', `--port=${port}`, `--socket=${folder}/socket`],
    { env, stdio: 'ignore' },
  );

  const url = `mysql://root@127.0.0.1:${port}`;
  while (
    !(await createConnection(url).then(
      (connection) => connection.end().then(() => true),
      () => false,
    ))
  ) {
    if (server.exitCode !== null) throw new Error('MariaDB stopped before it was ready.');
    await sleep(200);
  }
  process.env.TEST_MYSQL_URL = url;

  return async () => {
    server.kill();
    await once(server, 'exit');
    rmSync(folder, { recursive: true });
  };
}
