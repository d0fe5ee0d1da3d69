import type { Config } from './config.js';
import { Database } from './database/Database.js';

/** What every request has to hand. None of it is game state. */
export interface Services {
  config: Config;
  database: Database;
  /** Milliseconds since 1970. */
  now(): number;
}

export function createServices(config: Config): Services {
  return { config, database: new Database(config.databaseUrl), now: Date.now };
}

/** Clears expired tickets, and the standings of days and weeks that are over. */
export function sweep({ database, now }: Services): Promise<void> {
  return database.run(async (db) => {
    for (const table of ['tickets', 'standings'] as const) {
      await db.deleteFrom(table).where('expires_at', '<=', now()).execute();
    }
  });
}
