import type { Selectable } from 'kysely';
import * as v from 'valibot';
import { likenessOf, skeletonOf } from '../database/likeness.js';
import { insertMissing, type Queries, type Result, type Tables } from '../database/tables.js';
import { ApiError } from '../errors.js';
import type { NamesAnswer } from '../protocol.js';
import { nameOf, parseRequest } from '../requests.js';
import { keySchema, ticketSchema } from '../secrets.js';
import type { Services } from '../services.js';

type Spelling = Selectable<Tables['players']>;
type Proof = Pick<Result, 'id' | 'player' | 'published_at'>;

const looksOf = (name: string): Pick<Spelling, 'likeness' | 'skeleton'> => ({
  likeness: likenessOf(name),
  skeleton: skeletonOf(name),
});

/** Every known name that looks like this one, itself included. */
export function spellingsOf(db: Queries, name: string): Promise<Spelling[]> {
  return db
    .selectFrom('players')
    .selectAll()
    .where((where) => where.or({ ...looksOf(name), player: name }))
    .execute();
}

export async function saveName(
  db: Queries,
  player: string,
  change?: Partial<Pick<Spelling, 'owner' | 'blocked'>>,
): Promise<void> {
  await insertMissing(db, 'players', [{ player, ...looksOf(player) }]);
  if (change) await db.updateTable('players').set(change).where('player', '=', player).execute();
}

export async function isBlocked(db: Queries, name: string): Promise<boolean> {
  return (await spellingsOf(db, name)).some(({ blocked }) => blocked);
}

/** The spelling of a name that a key owns, if it owns one. It throws if the name is blocked. */
export async function ownedName(
  db: Queries,
  name: string,
  key: string,
): Promise<string | undefined> {
  const spellings = await spellingsOf(db, name);
  if (spellings.some(({ blocked }) => blocked))
    throw new ApiError('name-blocked', 'The operator has blocked this name.');
  const mine = spellings.filter(({ owner }) => owner === key).map(({ player }) => player);
  return mine.includes(name) ? name : mine[0];
}

function firstEntryOf(db: Queries, spellings: readonly Spelling[]): Promise<Proof | undefined> {
  const names = spellings.map(({ player }) => player);
  // Null sorts first, and marks an entry from before there were keys.
  return db
    .selectFrom('results')
    .select(['id', 'player', 'published_at'])
    .where('player', 'in', names)
    .orderBy('published_at')
    .orderBy('id')
    .limit(1)
    .executeTakeFirst();
}

const taken = (reason: string): ApiError =>
  new ApiError('name-taken', `This name, or one that looks like it, ${reason}`);

/**
 * The spelling that a key plays under, which is claimed if it is free. A name that has entries and no
 * key goes only to whoever has the `proof` of its first. It needs the lock.
 */
export async function claimName(
  db: Queries,
  name: string,
  key: string,
  proof?: Proof,
): Promise<string> {
  const own = await ownedName(db, name, key);
  if (own) return own;
  const spellings = await spellingsOf(db, name);
  const shown = proof?.player === name ? proof : undefined;
  // Before there were keys, "Ann" and "ann" could be two people, and each may claim their own.
  const isOlderThanKeys = shown?.published_at === null;
  if (
    spellings.some(({ player, owner }) => owner !== null && (player === name || !isOlderThanKeys))
  )
    throw taken('belongs to another key.');
  const first = spellings.length > 0 && !isOlderThanKeys && (await firstEntryOf(db, spellings));
  if (first && first.id !== shown?.id)
    throw taken('has entries. To claim it, send the ticket of its first, or ask the operator.');
  await saveName(db, name, { owner: key });
  return name;
}

const requestSchema = v.object({
  key: keySchema,
  player: v.optional(v.string()),
  ticket: v.optional(ticketSchema),
});

/** Lists a key's names, after claiming `player` for it. */
export async function answerNames({ database }: Services, request: unknown): Promise<NamesAnswer> {
  const { key, ticket = '', ...asked } = parseRequest(requestSchema, request);
  const name = asked.player === undefined ? undefined : nameOf(asked.player);
  const player =
    name &&
    (await database.exclusively(async (db) => {
      const proof = db.selectFrom('results').select(['id', 'player', 'published_at']);
      return claimName(db, name, key, await proof.where('ticket', '=', ticket).executeTakeFirst());
    }));
  const rows = await database.run((db) =>
    db.selectFrom('players').select('player').where('owner', '=', key).orderBy('player').execute(),
  );
  return { names: rows.map((row) => row.player), player };
}
