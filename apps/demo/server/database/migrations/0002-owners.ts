import type { ColumnDefinitionBuilder, Kysely } from 'kysely';
import { likenessOf } from '../likeness.js';
import { insertMissing, type Queries } from '../tables.js';
import { addOnce, fillNames, listTable, required, table } from './steps.js';

const flag = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder =>
  column.notNull().defaultTo(0);

async function addColumns({ schema }: Kysely<unknown>): Promise<void> {
  const [results, players] = [schema.alterTable('results'), schema.alterTable('players')];
  for (const step of [
    results.addColumn('held_back', 'varchar(16)'),
    results.addColumn('reviewed', 'smallint', flag),
    results.addColumn('released', 'smallint', flag),
    results.addColumn('published_at', 'bigint'),
    results.addColumn('expires_at', 'bigint'),
    players.addColumn('likeness', 'char(64)'),
    players.addColumn('owner', 'char(64)'),
    players.addColumn('blocked', 'smallint', flag),
    schema.createIndex('results_by_expiry').on('results').column('expires_at'),
    schema.createIndex('players_by_likeness').on('players').column('likeness'),
    schema.createIndex('players_by_owner').on('players').column('owner'),
  ])
    await addOnce(step);
}

async function addTables(db: Kysely<unknown>): Promise<void> {
  const list = ['game', 'level', 'period'] as const;
  const key = ['first_key', 'second_key', 'result_id'] as const;
  await listTable(db, 'landmarks')
    .addColumn('period', 'varchar(16)', required)
    .addColumn('first_key', 'bigint', required)
    .addColumn('second_key', 'double precision', required)
    .addColumn('result_id', 'bigint', required)
    .addColumn('ahead', 'integer', required)
    .addColumn('expires_at', 'bigint')
    .addPrimaryKeyConstraint('landmarks_in_order', [...list, ...key])
    .execute();
  await addOnce(
    db.schema
      .createIndex('landmarks_by_place')
      .on('landmarks')
      .columns([...list, 'ahead']),
  );
  await table(db, 'locks')
    .addColumn('name', 'varchar(16)', (column) => column.notNull().primaryKey())
    .addColumn('turns', 'bigint', flag)
    .execute();
}

export async function up(db: Queries): Promise<void> {
  await addColumns(db as Kysely<unknown>);
  await addTables(db as Kysely<unknown>);
  await insertMissing(db, 'locks', [{ name: 'standings' }, { name: 'health' }]);
  await fillNames(db, 'likeness', likenessOf);
}
