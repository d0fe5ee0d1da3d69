import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir, userInfo } from 'node:os';
import { delimiter, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { createConnection } from 'mysql2/promise';
import { freePort } from './network.js';

const ACCOUNT = `
create user if not exists minado@'127.0.0.1' identified by 'p@ss/word';
grant all on *.* to minado@'127.0.0.1';
`;

/** Starts a MySQL or a MariaDB of the caller's own, in a temporary folder, behind a password. */
export async function startMysql(
  kind: string,
  settings: string[] = [],
): Promise<{
  url: string;
  dataFolder: string;
  restart(): Promise<void>;
  remove(): Promise<void>;
}> {
  const folder = mkdtempSync(join(tmpdir(), `minado-${kind}-`));
  const dataFolder = join(folder, 'data');
  const env = { ...process.env, PATH: `${process.env.PATH}${delimiter}/usr/sbin` };
  const program = kind === 'mysql' ? (process.env.MYSQLD ?? 'mysqld') : 'mariadbd';
  const common = ['--no-defaults', `--datadir=${dataFolder}`, `--user=${userInfo().username}`];
  if (kind === 'mysql')
    execFileSync(program, [...common, '--initialize-insecure'], { env, stdio: 'ignore' });
  else execFileSync('mariadb-install-db', [...common, '--skip-test-db'], { env, stdio: 'ignore' });

  writeFileSync(join(folder, 'account.sql'), ACCOUNT);
  const port = await freePort();
  const options = [
    ...common,
    '--bind-address=127.0.0.1',
    '--skip-name-resolve',
    `--port=${port}`,
    `--socket=${folder}/socket`,
    `--init-file=${folder}/account.sql`,
    ...settings,
    ...(kind === 'mysql' ? ['--mysqlx=off'] : []),
  ];
  // An unknown user is refused once the server is up, and leaves the real one's login cold.
  const isUp = (): Promise<boolean> =>
    createConnection(`mysql://nobody@127.0.0.1:${port}`).then(
      (connection) => connection.end().then(() => true),
      ({ code }) => /ACCESS_DENIED|PUBLIC_KEY/.test(code),
    );

  async function start(): Promise<() => Promise<unknown>> {
    const server = spawn(program, options, { env, stdio: 'ignore' });
    while (!(await isUp())) {
      if (server.exitCode !== null) throw new Error(`${program} stopped before it was ready.`);
      await sleep(200);
    }
    return () => Promise.all([once(server, 'exit'), server.kill()]);
  }

  let stop = await start();
  return {
    url: `mysql://minado:${encodeURIComponent('p@ss/word')}@127.0.0.1:${port}`,
    dataFolder,
    async restart() {
      await stop();
      stop = await start();
    },
    async remove() {
      await stop();
      rmSync(folder, { recursive: true });
    },
  };
}
