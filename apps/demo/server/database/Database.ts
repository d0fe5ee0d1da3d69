import { type Insertable, Kysely, Migrator } from 'kysely';
import { ApiError } from '../errors.js';
import { batched } from './batch.js';
import { isDeadlock, lacksTables } from './faults.js';
import { migrations } from './migrations.js';
import { mysqlDialect } from './mysql.js';
import { sqliteDialect } from './sqlite.js';
import type { Queries, Tables } from './tables.js';

/** A database that has not answered by now counts as down. */
const PATIENCE_MS = 5000;
const MAX_DEADLOCKS = 10;

/** Opens and migrates on first use, and again after a failure, so it may come up after the server. */
export class Database {
  readonly isMysql: boolean;
  readonly #url: string;
  #opening: Promise<Queries> | undefined;
  #lastComplaint = '';
  /** The busiest writes. Call them inside `run`. */
  readonly addTicket = batched(async (rows: Insertable<Tables['tickets']>[]) =>
    (await this.open()).insertInto('tickets').values(rows).execute(),
  );
  readonly addResult = batched(async (rows: Insertable<Tables['results']>[]) =>
    (await this.open()).insertInto('results').values(rows).execute(),
  );

  constructor(url: string) {
    this.#url = url;
    this.isMysql = url.startsWith('mysql:');
  }

  /** Throws the driver's own error, and waits as long as it takes. */
  open(): Promise<Queries> {
    this.#opening ??= this.#migrate().catch((error) => {
      this.#opening = undefined;
      throw error;
    });
    return this.#opening;
  }

  /** Runs a request's queries. Any fault of the database's is a 503. */
  async run<T>(work: (db: Queries) => Promise<T>): Promise<T> {
    let timer: NodeJS.Timeout | undefined;
    const tooLate = new Promise<never>((_, reject) => {
      timer = setTimeout(() => {
        reject(new Error(`No answer in ${PATIENCE_MS} ms.`));
        // Connections to a host that vanished never fail, so the next request gets new ones.
        this.close().catch(() => {});
      }, PATIENCE_MS);
    });
    try {
      const result = await Promise.race([this.open().then(work), tooLate]);
      this.#lastComplaint = '';
      return result;
    } catch (error) {
      if (error instanceof ApiError) throw error;
      this.#complain(error);
      if (lacksTables(error)) this.close().catch(() => {});
      throw new ApiError('database-unavailable', 'The database is not answering. Try again later.');
    } finally {
      clearTimeout(timer);
    }
  }

  /** Runs a transaction that has a player's entries and standings to itself. */
  forPlayer<T>(player: string, work: (db: Queries) => Promise<T>): Promise<T> {
    const lockAndWork = async (db: Queries): Promise<T> => {
      const insert = db.insertInto('players').values({ player });
      await (this.isMysql ? insert.onDuplicateKeyUpdate({ player }) : insert.orIgnore()).execute();
      return work(db);
    };
    return this.run(async (db) => {
      // Each read must see what the last holder of the lock wrote.
      const transaction = this.isMysql
        ? db.transaction().setIsolationLevel('read committed')
        : db.transaction();
      for (let deadlocks = 0; ; deadlocks++) {
        try {
          return await transaction.execute(lockAndWork);
        } catch (error) {
          // MySQL also locks a row's neighbours in a unique index, and those are other players'.
          if (!isDeadlock(error) || deadlocks === MAX_DEADLOCKS) throw error;
        }
      }
    });
  }

  async close(): Promise<void> {
    const opening = this.#opening;
    this.#opening = undefined;
    await (await opening?.catch(() => undefined))?.destroy();
  }

  async #migrate(): Promise<Queries> {
    const dialect = this.isMysql ? await mysqlDialect(this.#url) : sqliteDialect(this.#url);
    const db = new Kysely<Tables>({ dialect });
    const provider = { getMigrations: async () => migrations(this.isMysql) };
    const { error } = await new Migrator({ db, provider }).migrateToLatest();
    if (!error) return db;
    await db.destroy();
    throw error;
  }

  /** An outage is logged once, and not for every request. */
  #complain(error: unknown): void {
    const { message, code } = error as { message?: string; code?: string };
    const complaint = `Database: ${message || code}`;
    if (complaint !== this.#lastComplaint) console.error(complaint);
    this.#lastComplaint = complaint;
  }
}
