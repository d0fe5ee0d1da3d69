import * as v from 'valibot';
import { likenessOf } from '../database/likeness.js';
import type { Queries, Result } from '../database/tables.js';
import { ApiError } from '../errors.js';
import type { EntriesAnswer, EntryAnswer, EntryStanding } from '../protocol.js';
import { nameOf, numberText, parseRequest } from '../requests.js';
import { keySchema, ticketSchema } from '../secrets.js';
import type { Services } from '../services.js';
import { claimName } from './names.js';
import { rankOf, updateStandings } from './standings.js';

const MOST_IDS = 100;

const idsSchema = v.object({
  ids: v.pipe(
    v.string(),
    v.transform((text) => text.split(',')),
    v.array(numberText(1, Number.MAX_SAFE_INTEGER)),
    v.maxLength(MOST_IDS),
  ),
});
const publishSchema = v.object({ ticket: ticketSchema, player: v.string(), key: keySchema });

function standingOf(
  result: Pick<Result, 'id' | 'player' | 'removed' | 'held_back'>,
): EntryStanding {
  const { id, player, removed, held_back } = result;
  if (removed) return { id, standing: 'removed' };
  if (held_back) return { id, standing: 'held-back', heldBack: held_back };
  return player === null ? { id, standing: 'unnamed' } : { id, standing: 'published', player };
}

/** How some results stand now. Finding a rank takes longer, so it comes only for one that is asked alone. */
export function readEntries({ database }: Services, query: unknown): Promise<EntriesAnswer> {
  const { ids } = parseRequest(idsSchema, query);
  return database.run(async (db) => {
    const rows = await db
      .selectFrom('results')
      .select(['id', 'game', 'level', 'player', 'removed', 'held_back'])
      .where('id', 'in', ids)
      .execute();
    const [entries, row] = [rows.map(standingOf), rows[0]];
    if (ids.length > 1 || !row || !entries[0]?.player) return { entries };
    const rank = await rankOf(
      db,
      { game: row.game, level: row.level, period: 'all' },
      entries[0].player,
    );
    return { entries: [{ ...entries[0], rank }] };
  });
}

async function findPublishable(db: Queries, ticket: string): Promise<Result> {
  const result = await db
    .selectFrom('results')
    .selectAll()
    .where('ticket', '=', ticket)
    .executeTakeFirst();
  if (!result) throw new ApiError('no-result', 'This ticket has no result to publish.');
  if (result.game === 'minesweeper' && !result.won)
    throw new ApiError('not-a-win', 'Only a won game is ranked.');
  if (result.removed) throw new ApiError('entry-removed', 'This entry has been removed.');
  const { id, held_back: heldBack } = result;
  if (heldBack) throw new ApiError('held-back', 'This result is held back.', { heldBack, id });
  return result;
}

/** Gives a name to a stored result that has a ticket and no name. A refereed game always has its name. */
export async function publishEntry(
  { database, now }: Services,
  request: unknown,
): Promise<EntryAnswer> {
  const { ticket, key, ...asked } = parseRequest(publishSchema, request);
  const name = nameOf(asked.player);
  const { id, game, level, player } = await database.exclusively(async (db) => {
    const result = await findPublishable(db, ticket);
    if (result.player !== null) {
      if (likenessOf(result.player) === likenessOf(name))
        return { ...result, player: result.player };
      throw new ApiError('already-published', 'This result is published under another name.');
    }
    const entry = { player: await claimName(db, name, key), published_at: now(), expires_at: null };
    await db.updateTable('results').set(entry).where('id', '=', result.id).execute();
    await updateStandings(db, { ...result, ...entry });
    return { ...result, ...entry };
  });
  const rank = await database.run((db) => rankOf(db, { game, level, period: 'all' }, player));
  return { id, player, rank };
}
