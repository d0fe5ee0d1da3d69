import * as v from 'valibot';
import { likenessOf } from '../database/likeness.js';
import type { Queries, Result } from '../database/tables.js';
import { ApiError, HELD_BACK_REASONS } from '../errors.js';
import type { EntryAnswer, HeldBack } from '../protocol.js';
import { parseRequest } from '../requests.js';
import { keySchema, ticketSchema } from '../secrets.js';
import type { Services } from '../services.js';
import { nameOf, useName } from './names.js';
import { isListable } from './referees/index.js';
import { review } from './reviews.js';
import { doubtOfRun } from './runs.js';
import { rankOf, updateStandings } from './standings.js';

const requestSchema = v.object({
  ticket: ticketSchema,
  player: v.string(),
  key: v.nullish(keySchema),
});

const heldBackError = (id: number, heldBack: HeldBack): ApiError =>
  new ApiError('held-back', HELD_BACK_REASONS[heldBack], { heldBack, id });

async function findResult(db: Queries, ticket: string): Promise<Result> {
  const result = await db
    .selectFrom('results')
    .selectAll()
    .where('ticket', '=', ticket)
    .executeTakeFirst();
  if (!result) throw new ApiError('no-result', 'This ticket has no result to publish.');
  if (!isListable(result)) throw new ApiError('not-a-win', 'Only a won game is ranked.');
  if (result.removed) throw new ApiError('entry-removed', 'This entry has been removed.');
  if (result.held_back) throw heldBackError(result.id, result.held_back);
  return result;
}

/** A result may be stored without its review, as when the server was busy. */
async function ensureReviewed({ database }: Services, result: Result): Promise<void> {
  const found = !result.reviewed && result.player === null && (await review(result));
  if (!found) return;
  await database.run((db) =>
    db
      .updateTable('results')
      .set({ ...found, ...(result.released && { held_back: null }) })
      .where((where) => where.and({ id: result.id, reviewed: 0, removed: 0 }))
      .execute(),
  );
}

export async function publishEntry(services: Services, request: unknown): Promise<EntryAnswer> {
  const { database, now } = services;
  const { ticket, key, ...asked } = parseRequest(requestSchema, request);
  const name = nameOf(asked.player);
  await ensureReviewed(services, await database.run((db) => findResult(db, ticket)));

  const entry = await database.exclusively(async (db) => {
    const result = await findResult(db, ticket);
    if (result.player !== null) {
      if (likenessOf(result.player) !== likenessOf(name))
        throw new ApiError('already-published', 'This result is published under another name.');
      // A repeat changes nothing, but with a key it is how a ticket is shown to claim its name.
      if (key) await useName(db, result.player, key, result);
      return { ...result, player: result.player };
    }
    const player = await useName(db, name, key ?? undefined, result);
    const held_back = await doubtOfRun(db, result, player);
    await db
      .updateTable('results')
      .set({ player, held_back, published_at: now(), expires_at: null })
      .where('id', '=', result.id)
      .execute();
    await updateStandings(db, { ...result, player });
    return { ...result, player, held_back };
  });
  const { id, player, game, level, held_back } = entry;
  if (held_back) throw heldBackError(id, held_back);
  const rank = await database.run((db) => rankOf(db, { game, level, period: 'all' }, player));
  return { id, player, rank };
}
