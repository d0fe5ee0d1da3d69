import { parsePlayerName } from '@minado/core';
import * as v from 'valibot';
import { ApiError } from './errors.js';
import type { EntryAnswer } from './protocol.js';
import { parseRequest } from './requests.js';
import { isPublishable } from './results.js';
import type { Services } from './services.js';
import { rankOf, updateStandings } from './standings.js';
import { ticketSchema } from './tickets.js';

const requestSchema = v.object({ ticket: ticketSchema, player: v.string() });
const ENTRY_COLUMNS = ['id', 'game', 'level', 'won', 'finished_at', 'player', 'removed'] as const;

function nameOf(text: string): string {
  try {
    return parsePlayerName(text);
  } catch (error) {
    throw new ApiError('invalid-name', (error as Error).message);
  }
}

export async function publishEntry({ database }: Services, request: unknown): Promise<EntryAnswer> {
  const { ticket, ...asked } = parseRequest(requestSchema, request);
  const player = nameOf(asked.player);
  const result = await database.run((db) =>
    db.selectFrom('results').select(ENTRY_COLUMNS).where('ticket', '=', ticket).executeTakeFirst(),
  );
  if (!result) throw new ApiError('no-result', 'This ticket has no result to publish.');
  if (!isPublishable(result)) throw new ApiError('not-a-win', 'Only a won game is ranked.');
  const { id } = result;

  await database.forPlayer(player, async (db) => {
    const { numUpdatedRows } = await db
      .updateTable('results')
      .set({ player })
      .where((where) => where.and({ id, removed: 0 }))
      .where('player', 'is', null)
      .executeTakeFirstOrThrow();
    if (numUpdatedRows > 0) return updateStandings(db, { ...result, player });

    const taken = await db
      .selectFrom('results')
      .select(['player', 'removed'])
      .where('id', '=', id)
      .executeTakeFirstOrThrow();
    if (taken.removed) throw new ApiError('entry-removed', 'This entry has been removed.');
    if (taken.player !== player)
      throw new ApiError('already-published', 'This result is published under another name.');
  });
  return { id, player, rank: await database.run((db) => rankOf(db, result, player)) };
}

/** Takes one entry, or all of a name's, out of every list for good. Returns how many there were. */
export async function removeEntries(
  { database }: Services,
  which: { id: number } | { player: string },
): Promise<number> {
  const entries = await database.run((db) =>
    db
      .selectFrom('results')
      .select(ENTRY_COLUMNS)
      .where((where) => where.and(which))
      .execute(),
  );
  let removed = 0;
  for (const { player, ...entry } of entries) {
    if (player === null) continue;
    await database.forPlayer(player, async (db) => {
      await db
        .updateTable('results')
        .set({ player: null, removed: 1 })
        .where('id', '=', entry.id)
        .execute();
      await updateStandings(db, { ...entry, player });
    });
    removed++;
  }
  return removed;
}
