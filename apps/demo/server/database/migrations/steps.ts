import { type ColumnDefinitionBuilder, type CreateTableBuilder, type Kysely, sql } from 'kysely';
import { existsAlready } from '../faults.js';
import { isMysql, type Queries } from '../tables.js';

const NAMES_AT_A_TIME = 200;

export const required = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder =>
  column.notNull();

export function table(db: Kysely<unknown>, name: string): CreateTableBuilder<string> {
  // MySQL's usual collations take "Ann" for "ann", and any emoji for any other. SQLite does not.
  const options = isMysql(db)
    ? sql`engine InnoDB default charset utf8mb4 collate utf8mb4_bin`
    : sql``;
  return db.schema.createTable(name).ifNotExists().modifyEnd(options);
}

export function listTable(
  db: Kysely<unknown>,
  name: string,
): CreateTableBuilder<string, 'game' | 'level'> {
  return table(db, name)
    .addColumn('game', 'varchar(16)', required)
    .addColumn('level', 'varchar(32)', required);
}

/** Adds a column or an index, unless an interrupted run has. MySQL has no `if not exists` for these. */
export async function addOnce(step: { execute(): Promise<unknown> }): Promise<void> {
  await step.execute().catch((error) => (existsAlready(error) ? undefined : Promise.reject(error)));
}

/** Works out a new column of `players` from each name. */
export async function fillNames(
  db: Queries,
  column: 'likeness' | 'skeleton',
  valueFor: (name: string) => string,
): Promise<void> {
  const unfilled = db.selectFrom('players').select('player').where(column, 'is', null);
  for (;;) {
    const names = (await unfilled.limit(NAMES_AT_A_TIME).execute()).map(({ player }) => player);
    if (names.length === 0) return;
    const cases = names.map((name) => sql`when ${name} then ${valueFor(name)}`);
    await db
      .updateTable('players')
      .set(column, sql<string>`case player ${sql.join(cases, sql` `)} end`)
      .where('player', 'in', names)
      .execute();
  }
}
