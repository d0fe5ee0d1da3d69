import { setImmediate as nextTurn } from 'node:timers/promises';
import { Kysely, Migrator } from 'kysely';
import { ApiError } from '../errors.js';
import { isDeadlock, lacksTables } from './faults.js';
import { MIGRATIONS } from './migrations/index.js';
import { mysqlDialect } from './mysql.js';
import { sqliteDialect } from './sqlite.js';
import { isMysql, type Queries, type Tables } from './tables.js';

/** A database that has not answered by now counts as down. */
const PATIENCE_MS = 5000;
const COMPLAINT_LASTS_MS = 60_000;
const MAX_DEADLOCKS = 3;
/** Anyone may ask for the server's health, so the write that proves it is shared for this long. */
const PROOF_LASTS_MS = 1000;

const unavailable = (): ApiError =>
  new ApiError('database-unavailable', 'The database is not answering. Try again later.');

function takeLock(db: Queries, name: Tables['locks']['name']): Promise<unknown> {
  return db
    .updateTable('locks')
    .set((row) => ({ turns: row('turns', '+', 1) }))
    .where('name', '=', name)
    .execute();
}

/** Opens and migrates on first use, and again after a failure, so it may come up after the server. */
export class Database {
  readonly #url: string;
  readonly #complain: (complaint: string) => void;
  #connection: Queries | undefined;
  #opening: Promise<Queries> | undefined;
  #lastComplaint = { text: '', until: 0 };
  #lastInLine: Promise<unknown> = Promise.resolve();
  #proof: { until: number; written: Promise<unknown> } | undefined;

  constructor(url: string, complain: (complaint: string) => void) {
    this.#url = url;
    this.#complain = complain;
  }

  /** Throws the driver's own error, and waits as long as it takes. */
  open({ mayCreate = true } = {}): Promise<Queries> {
    this.#opening ??= this.#migrate(mayCreate).catch((error) => {
      this.#opening = undefined;
      throw error;
    });
    return this.#opening;
  }

  /** Runs a request's queries. Any fault of the database's is a 503. */
  async run<T>(work: (db: Queries) => Promise<T>): Promise<T> {
    let timer: NodeJS.Timeout | undefined;
    let used: Queries | undefined;
    const startAfresh = (): void => {
      if (used && used === this.#connection) this.close().catch(() => {});
    };
    const tooLate = new Promise<never>((_, reject) => {
      timer = setTimeout(() => {
        reject(new Error(`No answer in ${PATIENCE_MS} ms.`));
        // Connections to a host that vanished never fail, so the next request gets new ones.
        startAfresh();
      }, PATIENCE_MS);
    });
    const attempt = async (): Promise<T> => {
      used = await this.open();
      return work(used);
    };
    try {
      return await Promise.race([attempt(), tooLate]);
    } catch (error) {
      if (error instanceof ApiError) throw error;
      this.#noteFault(error);
      if (lacksTables(error)) startAfresh();
      throw unavailable();
    } finally {
      clearTimeout(timer);
    }
  }

  /**
   * Runs a transaction that has the names and the standings to itself, on every server. They wait
   * in line here, and not in the database, where each would hold a connection.
   */
  exclusively<T>(work: (db: Queries) => Promise<T>): Promise<T> {
    const deadline = performance.now() + PATIENCE_MS;
    const turn = this.#lastInLine.then(() => {
      if (performance.now() < deadline) return this.run((db) => this.#transact(db, work));
      this.#noteFault(new Error(`A write waited over ${PATIENCE_MS} ms for its turn.`));
      throw unavailable();
    });
    // SQLite answers without yielding, so a long line would otherwise shut out every other request.
    this.#lastInLine = turn.catch(() => {}).then(() => nextTurn());
    return turn;
  }

  /** Throws unless the database can be both read and written. */
  checkHealth(): Promise<void> {
    return this.run(async (db) => {
      const now = performance.now();
      if (!this.#proof || this.#proof.until < now)
        this.#proof = { until: now + PROOF_LASTS_MS, written: takeLock(db, 'health') };
      await Promise.all([this.#proof.written, db.selectFrom('locks').select('name').execute()]);
    });
  }

  async close(): Promise<void> {
    const connection = this.#connection;
    this.#connection = this.#opening = undefined;
    await connection?.destroy();
  }

  async #transact<T>(db: Queries, work: (db: Queries) => Promise<T>): Promise<T> {
    // Each read must see what the last holder of the lock wrote.
    const transaction = isMysql(db)
      ? db.transaction().setIsolationLevel('read committed')
      : db.transaction();
    for (let deadlocks = 0; ; deadlocks++) {
      try {
        return await transaction.execute(async (locked) => {
          await takeLock(locked, 'standings');
          return work(locked);
        });
      } catch (error) {
        // The clearing of expired rows takes no turn.
        if (!isDeadlock(error) || deadlocks === MAX_DEADLOCKS) throw error;
      }
    }
  }

  async #migrate(mayCreate: boolean): Promise<Queries> {
    const url = this.#url;
    this.#connection ??= new Kysely<Tables>({
      dialect: url.startsWith('mysql:')
        ? await mysqlDialect(url, mayCreate)
        : sqliteDialect(url, mayCreate),
    });
    const db = this.#connection;
    const provider = { getMigrations: async () => MIGRATIONS };
    const { error } = await new Migrator({ db, provider }).migrateToLatest();
    if (!error) return db;
    if (isMysql(db)) await this.close();
    throw error;
  }

  /** An outage is logged once a minute, and not for every request. */
  #noteFault(error: unknown): void {
    this.#proof = undefined;
    const { message, code } = error as { message?: string; code?: string };
    const [text, now] = [`Database: ${message || code}`, performance.now()];
    if (text === this.#lastComplaint.text && now < this.#lastComplaint.until) return;
    this.#lastComplaint = { text, until: now + COMPLAINT_LASTS_MS };
    this.#complain(text);
  }
}
