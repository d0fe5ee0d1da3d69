import type { Queries } from '../server/database/tables.js';

const BATCH = 1000;
/** Clear of the ids that the server gives. */
const FIRST_ID = 1_000_000;

/** Writes Mastermind players, each with one published match, straight into the tables. */
export async function addPlayers(db: Queries, count: number): Promise<void> {
  const list = { game: 'mastermind', level: 'easy' } as const;
  for (let first = FIRST_ID; first < FIRST_ID + count; first += BATCH) {
    const results = Array.from({ length: BATCH }, (_, i) => {
      const id = first + i;
      const ticket = `${id}`.padStart(64, '0');
      const match = { won: 1, score: 2 + ((id * 7919) % 6), record: '', finished_at: id };
      return { ...list, ...match, id, ticket, player: `Player ${id}`, removed: 0 };
    });
    const standings = results.map(({ id, player, score, finished_at }) => ({
      ...list,
      ...{ period: 'all', player, matches: 1, finished_at },
      ...{ first_key: -1, second_key: score, result_id: id },
    }));
    await db.insertInto('results').values(results).execute();
    await db.insertInto('standings').values(standings).execute();
  }
}
