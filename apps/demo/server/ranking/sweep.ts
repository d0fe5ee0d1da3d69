import type { Services } from '../services.js';
import { plantLandmarks } from './landmarks.js';
import { PERIODS, spanOf } from './periods.js';
import { GAMES, REFEREES } from './referees/index.js';

/** Clears whatever has expired, and keeps the pages of growing lists quick to find. */
export async function sweep({ database, now }: Services): Promise<void> {
  const time = now();
  for (const table of ['tickets', 'results', 'landmarks', 'standings'] as const)
    await database.run((db) => db.deleteFrom(table).where('expires_at', '<=', time).execute());
  for (const game of GAMES) {
    for (const level of REFEREES[game].lists) {
      for (const period of PERIODS)
        await plantLandmarks(database, { game, level, period: spanOf(period, time).key });
    }
  }
}
