import * as v from 'valibot';
import { ApiError } from '../errors.js';
import { parseRequest } from '../requests.js';
import { keySchema, ticketSchema } from '../secrets.js';
import type { Services } from '../services.js';
import { isScore } from './lists.js';
import { changeResult } from './standings.js';

const REMOVED = { player: null, removed: 1, held_back: null, record: '' };

const requestSchema = v.union(
  [
    v.object({ ticket: ticketSchema }),
    v.object({ id: v.pipe(v.number(), v.safeInteger()), key: keySchema }),
  ],
  'It must hold a ticket, or an id and a key.',
);

/** Takes one entry, or all of a name's, out of every list for good. Returns how many there were. */
export async function removeEntries(
  { database }: Services,
  which: { id: number } | { player: string },
): Promise<number> {
  const entries = await database.run((db) =>
    db
      .selectFrom('results')
      .select('id')
      .where((where) => where.and(which))
      .where('player', 'is not', null)
      .execute(),
  );
  for (const { id } of entries) await changeResult(database, id, REMOVED);
  return entries.length;
}

/** A player takes back an entry of their own, by its ticket or by the key of its name. */
export async function withdrawEntry(
  { database }: Services,
  request: unknown,
): Promise<{ id: number }> {
  const asked = parseRequest(requestSchema, request);
  const entry = await database.run((db) =>
    db
      .selectFrom('results')
      .leftJoin('players', 'players.player', 'results.player')
      .select(['id', 'results.player', 'removed', 'owner', 'game', 'won', 'score'])
      .where((where) => where.and('ticket' in asked ? asked : { id: asked.id }))
      .executeTakeFirst(),
  );
  if (entry?.removed) return { id: entry.id };
  if (!entry?.player) throw new ApiError('not-found', 'There is no such entry.');
  if ('key' in asked && entry.owner !== asked.key)
    throw new ApiError('not-yours', "This key does not own the entry's name.");
  if (!isScore(entry)) throw new ApiError('not-a-win', 'A loss counts, and cannot be withdrawn.');
  await changeResult(database, entry.id, REMOVED);
  return { id: entry.id };
}
