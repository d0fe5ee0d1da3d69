import { type Kysely, sql } from 'kysely';
import { skeletonOf } from '../likeness.js';
import { isMysql, type Queries } from '../tables.js';
import { addOnce, fillNames, required, table } from './steps.js';

async function addGames(db: Kysely<unknown>): Promise<void> {
  await table(db, 'game_log')
    .addColumn('game', 'varchar(64)', required)
    .addColumn('sequence', 'integer', required)
    .addColumn('entry', isMysql(db) ? sql`mediumtext` : 'text', required)
    .addPrimaryKeyConstraint('game_log_in_order', ['game', 'sequence'])
    .execute();
  await table(db, 'game_times')
    .addColumn('game', 'varchar(64)', (column) => column.notNull().primaryKey())
    .addColumn('due_at', 'bigint', required)
    .execute();
  await addOnce(db.schema.createIndex('games_by_time').on('game_times').column('due_at'));
}

async function dropUnused(db: Kysely<unknown>): Promise<void> {
  for (const name of ['tickets', 'landmarks']) await db.schema.dropTable(name).ifExists().execute();
  const results = (await db.introspection.getTables()).find(({ name }) => name === 'results');
  if (results?.columns.some(({ name }) => name === 'sent'))
    await db.schema.alterTable('results').dropColumn('sent').execute();
}

export async function up(db: Queries): Promise<void> {
  await addGames(db as Kysely<unknown>);
  await addOnce(db.schema.alterTable('players').addColumn('skeleton', 'char(64)'));
  await addOnce(db.schema.createIndex('players_by_skeleton').on('players').column('skeleton'));
  await fillNames(db, 'skeleton', skeletonOf);
  await dropUnused(db as Kysely<unknown>);
}
