import { setTimeout as sleep } from 'node:timers/promises';
import {
  type CompiledQuery,
  type DatabaseConnection,
  type QueryResult,
  type SqliteDialectConfig,
  SqliteDriver,
} from 'kysely';
import type Sqlite from 'libsql';
import { isBusy } from './faults.js';

const PATIENCE_MS = 2000;
const LONGEST_PAUSE_MS = 50;

/**
 * Takes the file's write lock before every write. SQLite's own wait for another process would stop
 * this one from serving anything, so the lock is tried again between other work.
 */
export class SqliteWriter extends SqliteDriver {
  readonly #open: () => Sqlite.Database;
  #lockedOutSince: number | undefined;

  constructor(config: SqliteDialectConfig, open: () => Sqlite.Database) {
    super(config);
    this.#open = open;
  }

  override async acquireConnection(): Promise<DatabaseConnection> {
    const inner = await super.acquireConnection();
    return {
      streamQuery: (query, size) => inner.streamQuery(query, size),
      executeQuery: <Row>(query: CompiledQuery): Promise<QueryResult<Row>> =>
        query.query.kind === 'SelectQueryNode' || this.#open().inTransaction
          ? inner.executeQuery(query)
          : this.#alone(() => inner.executeQuery(query)),
    };
  }

  override async beginTransaction(): Promise<void> {
    for (let pause = 1; ; pause = Math.min(2 * pause, LONGEST_PAUSE_MS)) {
      try {
        this.#open().exec('begin immediate');
        this.#lockedOutSince = undefined;
        return;
      } catch (error) {
        if (!isBusy(error)) throw error;
        // Writes that have queued behind a long lock fail at once, and do not each wait their turn.
        this.#lockedOutSince ??= performance.now();
        if (performance.now() - this.#lockedOutSince > PATIENCE_MS) throw error;
      }
      await sleep(pause);
    }
  }

  override async commitTransaction(): Promise<void> {
    this.#open().exec('commit');
  }

  /** SQLite has rolled back by itself after a full disk, and a second try would hide that cause. */
  override async rollbackTransaction(): Promise<void> {
    if (this.#open().inTransaction) this.#open().exec('rollback');
  }

  async #alone<T>(write: () => Promise<T>): Promise<T> {
    await this.beginTransaction();
    try {
      const result = await write();
      await this.commitTransaction();
      return result;
    } catch (error) {
      await this.rollbackTransaction();
      throw error;
    }
  }
}
