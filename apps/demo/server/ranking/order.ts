// Reads a list in its order, from the index that holds that order.
import { type RawBuilder, type SelectQueryBuilder, sql } from 'kysely';
import {
  isMysql,
  type ListInPeriod,
  type Queries,
  type SortKey,
  type Standing,
  type Tables,
} from '../database/tables.js';

type Rows = SelectQueryBuilder<Tables, 'standings', object>;

/** Compares a row's place in the order with a key's. Each database uses its index for one spelling. */
function sorts(db: Queries, operator: '<' | '>=', key: SortKey): RawBuilder<boolean> {
  const { first_key: first, second_key: second, result_id: id } = key;
  const [last, strictly] = [sql.raw(operator), sql.raw(operator.charAt(0))];
  if (!isMysql(db))
    return sql`(first_key, second_key, result_id) ${last} (${first}, ${second}, ${id})`;
  return sql`(first_key ${strictly} ${first} or first_key = ${first} and
    (second_key ${strictly} ${second} or second_key = ${second} and result_id ${last} ${id}))`;
}

function rowsOf(db: Queries, list: ListInPeriod): Rows {
  // For a few rows of a long list, MySQL would rather sort them all than follow the index.
  const table = isMysql(db) ? sql.raw('standings force index (standings_in_order)') : 'standings';
  return db.selectFrom(table as 'standings').where((where) => where.and(list));
}

const inOrder = (rows: Rows): Rows =>
  rows.orderBy('first_key').orderBy('second_key').orderBy('result_id');

/** Rows of a list. Equal places go to whoever got there first. */
export async function readRows(
  db: Queries,
  list: ListInPeriod,
  offset: number,
  count: number,
): Promise<Standing[]> {
  const rows = inOrder(rowsOf(db, list));
  if (offset === 0) return rows.selectAll().limit(count).execute();
  // Stepping over keys is far quicker than stepping over whole rows.
  const keys = rows.select(['first_key', 'second_key', 'result_id']);
  const first = await keys.limit(1).offset(offset).executeTakeFirst();
  return first
    ? rows
        .selectAll()
        .where(sorts(db, '>=', first))
        .limit(count)
        .execute()
    : [];
}

export async function countAhead(db: Queries, list: ListInPeriod, key: SortKey): Promise<number> {
  const { ahead } = await rowsOf(db, list)
    .select(sql<number>`count(*)`.as('ahead'))
    .where(sorts(db, '<', key))
    .executeTakeFirstOrThrow();
  return ahead;
}
