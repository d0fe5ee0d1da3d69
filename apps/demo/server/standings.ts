import { type Expression, type ExpressionBuilder, type SqlBool, sql } from 'kysely';
import type { List, Queries, Standing, Tables } from './database/tables.js';
import { PERIODS, type Span, spanOf } from './periods.js';
import type { RankingEntry } from './protocol.js';
import { REFEREES } from './referees/index.js';

type Place = Pick<Standing, 'first_key' | 'second_key' | 'result_id' | 'matches' | 'finished_at'>;

/** A published result, as far as it decides whose rows it touches. */
export interface Published extends List {
  player: string;
  finished_at: number;
}

/** Works a player's place out from their entries, so that publishing and removing are one thing. */
async function placeOf(
  db: Queries,
  { game, level, player }: Published,
  span: Span,
): Promise<Place | undefined> {
  const { ranksBy } = REFEREES[game];
  const entries = db
    .selectFrom('results')
    .where((where) => where.and({ player, game, level }))
    .where('finished_at', '>=', span.from)
    .where('finished_at', '<', span.until ?? Number.MAX_SAFE_INTEGER);
  const ordered =
    ranksBy === 'wins'
      ? entries.orderBy('won', 'desc').orderBy('id', 'desc')
      : entries.orderBy('score', ranksBy === 'lowest' ? 'asc' : 'desc').orderBy('id');
  const best = await ordered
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

/** Rewrites the rows that an entry counts for. It needs the player's lock. */
export async function updateStandings(db: Queries, entry: Published): Promise<void> {
  const { game, level, player } = entry;
  for (const period of PERIODS) {
    const span = spanOf(period, entry.finished_at);
    const key = { player, game, level, period: span.key };
    const place = await placeOf(db, entry, span);
    const isOwn = (where: ExpressionBuilder<Tables, 'standings'>): Expression<SqlBool> =>
      where.and(key);
    if (!place) {
      await db.deleteFrom('standings').where(isOwn).execute();
      continue;
    }
    const { numUpdatedRows } = await db
      .updateTable('standings')
      .set(place)
      .where(isOwn)
      .executeTakeFirstOrThrow();
    if (numUpdatedRows > 0) continue;
    await db
      .insertInto('standings')
      .values({ ...key, ...place, expires_at: span.until })
      .execute();
  }
}

/** A player's place in the all-time list. */
export async function rankOf(db: Queries, { game, level }: List, player: string): Promise<number> {
  const list = db
    .selectFrom('standings')
    .where((where) => where.and({ game, level, period: 'all' }));
  const own = await list.selectAll().where('player', '=', player).executeTakeFirst();
  if (!own) return 0;
  const { ahead } = await list
    .select(sql<number>`count(*)`.as('ahead'))
    .where('first_key', '<=', own.first_key)
    .where(
      sql<boolean>`(first_key, second_key, result_id) < (${own.first_key}, ${own.second_key}, ${own.result_id})`,
    )
    .executeTakeFirstOrThrow();
  return ahead + 1;
}

function entryOf(row: Standing, rank: number): RankingEntry {
  const { player, result_id: id, first_key: key, matches } = row;
  const { ranksBy, score } = REFEREES[row.game];
  const figures =
    ranksBy === 'wins'
      ? { wins: 0 - key, matches, averageAttempts: key === 0 ? null : row.second_key }
      : { [score]: ranksBy === 'lowest' ? key : 0 - key };
  return { rank, player, ...figures, id, date: new Date(row.finished_at).toISOString() };
}

/** Rows of a list, straight off its index. Equal places go to whoever got there first. */
export async function readStandings(
  db: Queries,
  list: List & { period: string },
  offset: number,
  count: number,
): Promise<RankingEntry[]> {
  const rows = await db
    .selectFrom('standings')
    .selectAll()
    .where((where) => where.and(list))
    .orderBy('first_key')
    .orderBy('second_key')
    .orderBy('result_id')
    .limit(count)
    .offset(offset)
    .execute();
  return rows.map((row, i) => entryOf(row, offset + i + 1));
}
