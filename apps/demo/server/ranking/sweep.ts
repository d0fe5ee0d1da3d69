import type { Services } from '../services.js';

/** Deletes the results that never got a name, and the lists of days and weeks that are over. */
export async function sweepRanking({ database, now }: Services): Promise<void> {
  for (const table of ['results', 'standings'] as const)
    await database.run((db) => db.deleteFrom(table).where('expires_at', '<=', now()).execute());
}
