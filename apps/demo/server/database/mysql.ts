import { type Dialect, MysqlDialect } from 'kysely';
import { createPool, escapeId, type PoolOptions } from 'mysql2';
import { createConnection } from 'mysql2/promise';
import { connectionOptions } from './mysqlSecurity.js';

const CONNECT_TIMEOUT_MS = 2000;
const POOL_SIZE = 10;
/** How many requests may wait for a connection before the rest are turned away. */
const QUEUE_SIZE = 2000;
/** A server that vanishes while it holds the lock keeps the others waiting no longer than this. */
const SILENCE_SECONDS = 30;

/** A new object each time, since the driver writes the parts of the address into it. */
function optionsFor(url: string): PoolOptions {
  return { ...connectionOptions(url), charset: 'utf8mb4_bin', connectTimeout: CONNECT_TIMEOUT_MS };
}

/** Creates the database only if it is missing, so that a user without that right can use one. */
async function ensureDatabase(url: string): Promise<void> {
  try {
    await (await createConnection(optionsFor(url))).end();
  } catch (error) {
    if ((error as { code?: string }).code !== 'ER_BAD_DB_ERROR') throw error;
    const server = new URL(url);
    const name = decodeURIComponent(server.pathname.slice(1));
    server.pathname = '';
    const connection = await createConnection(optionsFor(server.href));
    try {
      await connection.query(`create database if not exists ${escapeId(name, true)}`);
    } finally {
      await connection.end();
    }
  }
}

export async function mysqlDialect(url: string, mayCreate: boolean): Promise<Dialect> {
  if (mayCreate) await ensureDatabase(url);
  // Without `decimalNumbers`, a sum or an average comes back as text.
  const pool = createPool({
    ...optionsFor(url),
    decimalNumbers: true,
    connectionLimit: POOL_SIZE,
    queueLimit: QUEUE_SIZE,
    // The pool drops idle connections before the database does, but only if it may not keep them all.
    maxIdle: POOL_SIZE - 1,
    idleTimeout: (1000 * SILENCE_SECONDS) / 2,
  });
  pool.on('connection', (connection) =>
    connection.query(`set session wait_timeout = ${SILENCE_SECONDS}`, () => {}),
  );
  return new MysqlDialect({ pool });
}
