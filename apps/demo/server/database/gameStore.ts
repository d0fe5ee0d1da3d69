import type { RefereeStore } from '@minado/core/referee';
import { sql } from 'kysely';
import { batched } from './batch.js';
import type { Database } from './Database.js';
import { isDuplicate } from './faults.js';
import { isMysql, type Tables } from './tables.js';

const DUE_AT_A_TIME = 500;

/** The referee's games. Moves that arrive together share one commit, and so one wait for the disk. */
export function gameStore(database: Database): RefereeStore {
  const append = batched(async (rows: Tables['game_log'][]) =>
    (await database.open()).insertInto('game_log').values(rows).execute(),
  );
  const schedule = batched(async (rows: Tables['game_times'][]) => {
    const db = await database.open();
    const insert = db.insertInto('game_times').values(rows);
    const upsert = isMysql(db)
      ? insert.onDuplicateKeyUpdate({ due_at: sql`values(due_at)` })
      : insert.onConflict((row) =>
          row.column('game').doUpdateSet({ due_at: sql`excluded.due_at` }),
        );
    return upsert.execute();
  });

  return {
    async read(game, from) {
      const rows = await database.run((db) =>
        db
          .selectFrom('game_log')
          .select('entry')
          .where('game', '=', game)
          .where('sequence', '>=', from)
          .orderBy('sequence')
          .execute(),
      );
      return rows.map(({ entry }) => entry);
    },
    append: (game, sequence, entry) =>
      database.run(() =>
        append({ game, sequence, entry }).then(
          () => true,
          (error) => (isDuplicate(error) ? false : Promise.reject(error)),
        ),
      ),
    schedule: (game, due_at) => database.run(() => schedule({ game, due_at })),
    async due(time) {
      const rows = await database.run((db) =>
        db
          .selectFrom('game_times')
          .select('game')
          .where('due_at', '<=', time)
          .orderBy('due_at')
          .limit(DUE_AT_A_TIME)
          .execute(),
      );
      return rows.map(({ game }) => game);
    },
    remove: (game) =>
      database.run(async (db) => {
        for (const table of ['game_log', 'game_times'] as const)
          await db.deleteFrom(table).where('game', '=', game).execute();
      }),
  };
}
