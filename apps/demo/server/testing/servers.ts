import { spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { serve } from '@hono/node-server';
import { pino } from 'pino';
import { onTestFinished } from 'vitest';
import { createApp } from '../app.js';
import { readConfig } from '../config.js';
import { Database } from '../database/Database.js';
import { createServices } from '../services.js';
import { clientOf } from './players.js';

export const isMysql = Boolean(process.env.TEST_MYSQL_URL);

export function temporaryFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'minado-server-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** The address of a database that does not exist yet. */
export function newDatabase() {
  return isMysql
    ? `${process.env.TEST_MYSQL_URL}/minado-${randomUUID()}`
    : `file:${temporaryFolder()}/new/test.db`;
}

/** The API in this process, with a clock that stands at noon on a Wednesday until it is moved. */
export async function startApi(env = {}, wrap = (api) => api) {
  const clock = { time: Date.UTC(2030, 0, 2, 12) };
  const config = readConfig({
    RATE_LIMIT: '0',
    DATABASE_URL: env.DATABASE_URL ?? newDatabase(),
    ...env,
  });
  const logged = [];
  const log = pino({}, { write: (line) => logged.push(JSON.parse(line)) });
  const services = { ...createServices(config, log), now: () => clock.time };
  const app = createApp(services);
  const server = serve({ fetch: wrap(app.api).fetch, hostname: '127.0.0.1', port: 0 });
  const endSockets = app.attach(server);
  await once(server, 'listening');
  onTestFinished(async () => {
    await endSockets();
    server.close().closeAllConnections();
    await services.database.close();
  });
  const rows = async (table) =>
    (await services.database.open()).selectFrom(table).selectAll().execute();
  const origin = `http://127.0.0.1:${server.address().port}`;
  return { ...clientOf(origin, services.database, clock), app, clock, services, rows, logged };
}

/** Runs a script of the server's in a process of its own, through the `launcher` command if there is one. */
export function spawnScript(path, { launcher = [], ...env }, ...args) {
  const script = fileURLToPath(new URL(path, import.meta.url));
  const [program, ...words] = [...launcher, process.execPath, '--import', 'tsx', script, ...args];
  const child = spawn(program, words, { env: { ...process.env, ...env } });
  const exit = once(child, 'close');
  const output = { text: '' };
  for (const stream of [child.stdout, child.stderr]) {
    stream.on('data', (data) => {
      output.text += data;
    });
  }
  onTestFinished(() => void child.kill('SIGKILL'));
  return { child, exit, output };
}

/** The exit code and the output of one of the operator's commands. */
export async function operate({ services }, script, ...args) {
  const env = { DATABASE_URL: services.config.databaseUrl };
  const { exit, output } = spawnScript(`../commands/${script}.ts`, env, ...args);
  return [(await exit)[0], output.text.trim()];
}

/** The API in a process of its own. */
export async function spawnApi(databaseUrl, env = {}) {
  const running = spawnScript('apiOnly.ts', {
    DATABASE_URL: databaseUrl,
    PORT: '0',
    RATE_LIMIT: '0',
    ...env,
  });
  const originOf = () => running.output.text.match(/http:\/\/[\d.:]+/)?.[0];
  // A complaint about the database can come before the address.
  const listening = new Promise((resolve) =>
    running.child.stdout.on('data', () => originOf() && resolve()),
  );
  await Promise.race([listening, running.exit]);
  const origin = originOf();
  if (!origin) throw new Error(running.output.text);
  const database = new Database(databaseUrl, () => {});
  onTestFinished(() => database.close());
  return { ...running, database, ...clientOf(origin, database) };
}
