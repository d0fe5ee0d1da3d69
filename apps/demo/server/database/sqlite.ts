import { mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import { fileURLToPath } from 'node:url';
import { type Dialect, type SqliteDatabase, SqliteDialect, type SqliteStatement } from 'kysely';
import Sqlite from 'libsql';
import { isDuplicate } from './faults.js';

function connect(path: string): SqliteDatabase {
  mkdirSync(dirname(path), { recursive: true });
  const database = new Sqlite(path);
  try {
    // A commit is on disk before it is acknowledged, and readers never wait for it.
    database.exec(
      'pragma busy_timeout = 2000; pragma journal_mode = wal; pragma synchronous = full',
    );
  } catch (error) {
    database.close();
    throw error;
  }
  return database as unknown as SqliteDatabase;
}

/**
 * libsql leaves a statement running when it finds the file locked, and that connection then commits
 * nothing more, though it reports success. So a connection is never used again after a fault.
 */
export function sqliteDialect(url: string): Dialect {
  const path = url.startsWith('file:///') ? fileURLToPath(url) : url.replace(/^file:(\/\/)?/, '');
  let connection: SqliteDatabase | undefined;

  function close(): void {
    connection?.close();
    connection = undefined;
  }

  function guarded<T>(action: () => T): T {
    try {
      return action();
    } catch (error) {
      if (!isDuplicate(error)) close();
      throw error;
    }
  }

  function prepare(sql: string): SqliteStatement {
    const statement = guarded(() => {
      connection ??= connect(path);
      return connection.prepare(sql);
    });
    return {
      reader: statement.reader,
      all: (parameters) => guarded(() => statement.all(parameters)),
      run: (parameters) => guarded(() => statement.run(parameters)),
      iterate: (parameters) => statement.iterate(parameters),
    };
  }

  return new SqliteDialect({ database: { prepare, close } });
}
