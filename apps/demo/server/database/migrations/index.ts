import type { Migration } from 'kysely';
import * as rankings from './0001-rankings.js';
import * as owners from './0002-owners.js';
import * as referee from './0003-referee.js';
import * as rooms from './0004-rooms.js';

/**
 * A released migration never changes. MySQL cannot roll back a change of schema, so every statement
 * must be safe to run again after an interruption.
 */
export const MIGRATIONS: Readonly<Record<string, Migration>> = {
  '0001-rankings': rankings,
  '0002-owners': owners,
  '0003-referee': referee,
  '0004-rooms': rooms,
};
