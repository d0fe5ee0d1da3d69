import { accessSync, constants, existsSync, mkdirSync, rmSync } from 'node:fs';
import { dirname } from 'node:path';
import { fileURLToPath } from 'node:url';
import { type Dialect, SqliteDialect, type SqliteStatement } from 'kysely';
import Sqlite from 'libsql';
import { isBusy } from './faults.js';
import { SqliteWriter } from './SqliteWriter.js';

/** A commit is on disk before it is acknowledged, and readers never wait for it. */
const SETTINGS = 'pragma busy_timeout = 2; pragma journal_mode = wal; pragma synchronous = full';
const MAX_KEPT_STATEMENTS = 200;

const pathOf = (url: string): string =>
  url.startsWith('file:///') ? fileURLToPath(url) : url.replace(/^file:(\/\/)?/, '');

/** SQLite would open a read-only file anyway, and it would then stay read-only until the process ends. */
function checkWritable(path: string): void {
  for (const file of [path, `${path}-wal`, `${path}-shm`].filter(existsSync))
    accessSync(file, constants.W_OK);
}

function checkExists(path: string): void {
  if (!existsSync(path)) throw new Error(`There is no database at ${path}.`);
}

function connect(path: string): Sqlite.Database {
  mkdirSync(dirname(path), { recursive: true });
  const database = new Sqlite(path);
  try {
    database.exec(SETTINGS);
  } catch (error) {
    database.close();
    throw error;
  }
  return database;
}

/**
 * libsql holds a closed connection's files until its statements are garbage collected, so a
 * connection is replaced only where a new one will do better.
 */
export function sqliteDialect(url: string, mayCreate: boolean): Dialect {
  const path = pathOf(url);
  if (!mayCreate) checkExists(path);
  let connection: Sqlite.Database | undefined;
  const statements = new Map<string, SqliteStatement>();

  function disconnect(): void {
    connection?.close();
    connection = undefined;
    statements.clear();
  }

  function guarded<T>(action: () => T): T {
    try {
      return action();
    } catch (error) {
      statements.clear();
      // A statement that found the file locked is left running, and nothing after it is committed.
      if (isBusy(error)) disconnect();
      throw error;
    }
  }

  function open(): Sqlite.Database {
    if (!connection) checkWritable(path);
    connection ??= connect(path);
    return connection;
  }

  function prepare(text: string): SqliteStatement {
    const opened = open();
    const statement =
      statements.get(text) ?? (guarded(() => opened.prepare(text)) as unknown as SqliteStatement);
    if (statements.size === MAX_KEPT_STATEMENTS) statements.clear();
    statements.set(text, statement);
    return {
      reader: statement.reader,
      all: (parameters) => guarded(() => statement.all(parameters)),
      run: (parameters) => guarded(() => statement.run(parameters)),
      iterate: (parameters) => statement.iterate(parameters),
    };
  }

  function close(): void {
    try {
      // So that the file is whole without its `-wal`.
      connection?.exec('pragma wal_checkpoint(truncate)');
    } finally {
      disconnect();
    }
  }

  const config = { database: { prepare, close } };
  return Object.assign(new SqliteDialect(config), {
    createDriver: () => new SqliteWriter(config, open),
  });
}

/** Copies a database as it is at one moment, whoever is writing to it. */
export function backUp(url: string, copy: string): void {
  if (!url.startsWith('file:'))
    throw new Error('Back up MySQL with mysqldump --single-transaction.');
  checkExists(pathOf(url));
  if (existsSync(copy)) throw new Error(`${copy} exists already.`);
  const database = connect(pathOf(url));
  try {
    database.prepare('vacuum into ?').run([copy]);
  } catch (error) {
    rmSync(copy, { force: true });
    throw error;
  } finally {
    database.close();
  }
}
