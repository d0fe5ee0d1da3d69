import { type Kysely, sql } from 'kysely';
import { isMysql } from '../tables.js';
import { addOnce, required, table } from './steps.js';

export async function up(db: Kysely<unknown>): Promise<void> {
  const json = isMysql(db) ? sql`mediumtext` : 'text';
  await table(db, 'rooms')
    .addColumn('code', 'varchar(16)', (column) => column.notNull().primaryKey())
    .addColumn('owner', 'char(64)', required)
    .addColumn('plan', json, required)
    .addColumn('deal', json, required)
    .addColumn('round', 'integer', required)
    .addColumn('starts_at', 'bigint', required)
    .addColumn('ends_at', 'bigint', required)
    .addColumn('is_over', 'smallint', required)
    .addColumn('is_locked', 'smallint', required)
    .addColumn('shows_results', 'smallint', required)
    .addColumn('expires_at', 'bigint', required)
    .execute();
  await addOnce(db.schema.createIndex('rooms_by_expiry').on('rooms').column('expires_at'));

  await table(db, 'room_members')
    .addColumn('code', 'varchar(16)', required)
    .addColumn('seat', 'integer', required)
    .addColumn('holder', 'char(64)', required)
    .addColumn('name', 'varchar(32)', required)
    .addColumn('round', 'integer', required)
    .addColumn('score', 'integer', required)
    .addColumn('result', json)
    .addPrimaryKeyConstraint('members_by_seat', ['code', 'seat'])
    .addUniqueConstraint('members_by_holder', ['code', 'holder'])
    .execute();
}
