// A database finds row 20,000 of a list by stepping over 19,999. A landmark is a point in a list's
// order that knows how many rows are ahead of it, so that any page is a few steps from one.
import { type RawBuilder, type SelectQueryBuilder, sql } from 'kysely';
import type { Database } from '../database/Database.js';
import {
  insertMissing,
  isMysql,
  type Landmark,
  type ListInPeriod,
  type Queries,
  type SortKey,
  type Standing,
  type Tables,
} from '../database/tables.js';

const SPACING = 100;

/** Compares a row's place in the order with a key's. Each database uses its index for one spelling. */
function sorts(db: Queries, operator: '<' | '<=' | '>' | '>=', key: SortKey): RawBuilder<boolean> {
  const { first_key: first, second_key: second, result_id: id } = key;
  const [last, strictly] = [sql.raw(operator), sql.raw(operator.charAt(0))];
  if (!isMysql(db))
    return sql`(first_key, second_key, result_id) ${last} (${first}, ${second}, ${id})`;
  return sql`(first_key ${strictly} ${first} or first_key = ${first} and
    (second_key ${strictly} ${second} or second_key = ${second} and result_id ${last} ${id}))`;
}

/** For a few rows of a long list, MySQL would rather sort them all than follow the index. */
function byIndex<Name extends keyof Tables>(db: Queries, table: Name, index: string): Name {
  return (isMysql(db) ? sql.raw(`${table} force index (${index})`) : table) as unknown as Name;
}

function landmarksOf(
  db: Queries,
  list: ListInPeriod,
  index = 'landmarks_by_place',
): SelectQueryBuilder<Tables, 'landmarks', Landmark> {
  return db
    .selectFrom(byIndex(db, 'landmarks', index))
    .selectAll()
    .where((where) => where.and(list));
}

function rowsFrom(
  db: Queries,
  list: ListInPeriod,
  landmark: Landmark | undefined,
): SelectQueryBuilder<Tables, 'standings', object> {
  const rows = db
    .selectFrom(byIndex(db, 'standings', 'standings_in_order'))
    .where((where) => where.and(list));
  return landmark ? rows.where(sorts(db, '>=', landmark)) : rows;
}

/** Rows of a list, in order. Equal places go to whoever got there first. */
export async function readRows(
  db: Queries,
  list: ListInPeriod,
  offset: number,
  count: number,
): Promise<Standing[]> {
  const landmark = await landmarksOf(db, list)
    .where('ahead', '<=', offset)
    .orderBy('ahead', 'desc')
    .limit(1)
    .executeTakeFirst();
  return rowsFrom(db, list, landmark)
    .selectAll()
    .orderBy('first_key')
    .orderBy('second_key')
    .orderBy('result_id')
    .limit(count)
    .offset(offset - (landmark?.ahead ?? 0))
    .execute();
}

export async function countAhead(db: Queries, list: ListInPeriod, key: SortKey): Promise<number> {
  const landmark = await landmarksOf(db, list, 'primary')
    .where(sorts(db, '<=', key))
    .orderBy('first_key', 'desc')
    .orderBy('second_key', 'desc')
    .orderBy('result_id', 'desc')
    .limit(1)
    .executeTakeFirst();
  const { between } = await rowsFrom(db, list, landmark)
    .select(sql<number>`count(*)`.as('between'))
    .where(sorts(db, '<', key))
    .executeTakeFirstOrThrow();
  return (landmark?.ahead ?? 0) + between;
}

/** Tells the landmarks behind a row that it has come or gone. It needs the lock. */
export async function shiftLandmarks(
  db: Queries,
  list: ListInPeriod,
  key: SortKey,
  change: 1 | -1,
): Promise<void> {
  await db
    .updateTable('landmarks')
    .set((row) => ({ ahead: row('ahead', '+', change) }))
    .where((where) => where.and(list))
    .where(sorts(db, '>', key))
    .execute();
}

async function plantAt(db: Queries, list: ListInPeriod, ahead: number): Promise<void> {
  const [row] = await readRows(db, list, ahead, 1);
  if (!row) return;
  const { first_key, second_key, result_id, expires_at } = row;
  await insertMissing(db, 'landmarks', [
    { ...list, first_key, second_key, result_id, ahead, expires_at },
  ]);
}

/** Adds landmarks wherever a list has grown. */
export async function plantLandmarks(database: Database, list: ListInPeriod): Promise<void> {
  const planted = await database.run((db) => landmarksOf(db, list).orderBy('ahead').execute());
  const places = [0, ...planted.map(({ ahead }) => ahead)];
  for (const [index, from] of places.entries()) {
    const until = (places[index + 1] ?? Number.POSITIVE_INFINITY) - SPACING;
    for (let ahead = from + SPACING; ahead <= until; ahead += SPACING) {
      if ((await database.run((db) => readRows(db, list, ahead, 1))).length === 0) return;
      await database.exclusively((db) => plantAt(db, list, ahead));
    }
  }
}
