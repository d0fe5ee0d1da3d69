import { sql, type Updateable } from 'kysely';
import type { Database } from '../database/Database.js';
import type { List, ListInPeriod, Queries, SortKey, Standing, Tables } from '../database/tables.js';
import type { RankingEntry } from '../protocol.js';
import { LISTS } from './lists.js';
import { countAhead, readRows } from './order.js';
import { PERIODS, type Span, spanOf } from './periods.js';

type Place = SortKey & Pick<Standing, 'matches' | 'finished_at'>;

/** A published result, as far as it decides whose rows it touches. */
interface Published extends List {
  player: string;
  finished_at: number;
}

/** Works a player's place out from their entries, so that publishing and removing are one thing. */
async function placeOf(
  db: Queries,
  { game, level, player }: Published,
  span: Span,
): Promise<Place | undefined> {
  const { ranksBy } = LISTS[game];
  const entries = db
    .selectFrom('results')
    .where((where) => where.and({ player, game, level }))
    .where('held_back', 'is', null)
    .where('finished_at', '>=', span.from)
    .where('finished_at', '<', span.until ?? Number.MAX_SAFE_INTEGER);
  const ordered =
    ranksBy === 'wins'
      ? entries.orderBy('won', 'desc').orderBy('id', 'desc')
      : entries.orderBy('score', ranksBy === 'lowest' ? 'asc' : 'desc').orderBy('id');
  const best = await ordered
    .$if(ranksBy === 'lowest', (query) => query.where('won', '=', 1))
    .select(['id as result_id', 'score', 'finished_at'])
    .limit(1)
    .executeTakeFirst();
  if (!best) return undefined;

  const { score, ...entry } = best;
  const { matches, wins, winningScores } = await entries
    .select([
      sql<number>`count(*)`.as('matches'),
      sql<number>`sum(won)`.as('wins'),
      sql<number>`sum(won * score)`.as('winningScores'),
    ])
    .executeTakeFirstOrThrow();
  if (ranksBy === 'wins')
    return { ...entry, matches, first_key: 0 - wins, second_key: wins && winningScores / wins };
  return { ...entry, matches, first_key: ranksBy === 'lowest' ? score : 0 - score, second_key: 0 };
}

function findStanding(
  db: Queries,
  list: ListInPeriod,
  player: string,
): Promise<Standing | undefined> {
  return db
    .selectFrom('standings')
    .selectAll()
    .where((where) => where.and({ ...list, player }))
    .executeTakeFirst();
}

/** Rewrites the rows that an entry counts for. It needs the lock. */
export async function updateStandings(db: Queries, entry: Published): Promise<void> {
  const { game, level, player } = entry;
  for (const period of PERIODS) {
    const span = spanOf(period, entry.finished_at);
    const list = { game, level, period: span.key };
    const own = { ...list, player };
    const old = await findStanding(db, list, player);
    const place = await placeOf(db, entry, span);
    const write = !place
      ? db.deleteFrom('standings').where((where) => where.and(own))
      : old
        ? db
            .updateTable('standings')
            .set(place)
            .where((where) => where.and(own))
        : db.insertInto('standings').values({ ...own, ...place, expires_at: span.until });
    await write.execute();
  }
}

/** Changes a result that is not removed, and with it the standings of the name that it had. */
export function changeResult(
  database: Database,
  id: number,
  change: Updateable<Tables['results']>,
): Promise<void> {
  return database.exclusively(async (db) => {
    const result = await db
      .selectFrom('results')
      .select(['game', 'level', 'player', 'finished_at'])
      .where((where) => where.and({ id, removed: 0 }))
      .executeTakeFirst();
    if (!result) return;
    await db.updateTable('results').set(change).where('id', '=', id).execute();
    if (result.player !== null) await updateStandings(db, { ...result, player: result.player });
  });
}

/** A player's place in a list, or 0 if they have none. */
export async function rankOf(db: Queries, list: ListInPeriod, player: string): Promise<number> {
  const own = await findStanding(db, list, player);
  return own ? (await countAhead(db, list, own)) + 1 : 0;
}

function entryOf(row: Standing, rank: number): RankingEntry {
  const { player, result_id: id, first_key: key, matches } = row;
  const { ranksBy, score } = LISTS[row.game];
  const figures =
    ranksBy === 'wins'
      ? { wins: 0 - key, averageAttempts: key === 0 ? null : row.second_key }
      : { [score]: ranksBy === 'lowest' ? key : 0 - key };
  return { rank, player, ...figures, matches, id, date: new Date(row.finished_at).toISOString() };
}

export async function readStandings(
  db: Queries,
  list: ListInPeriod,
  offset: number,
  count: number,
): Promise<RankingEntry[]> {
  const rows = await readRows(db, list, offset, count);
  return rows.map((row, i) => entryOf(row, offset + i + 1));
}
