import { parsePlayerName } from '@minado/core';
import type { Selectable } from 'kysely';
import * as v from 'valibot';
import { appearanceOf, likenessOf } from '../database/likeness.js';
import { insertMissing, type Queries, type Result, type Tables } from '../database/tables.js';
import { ApiError } from '../errors.js';
import type { NamesAnswer } from '../protocol.js';
import { parseRequest } from '../requests.js';
import { keySchema } from '../secrets.js';
import type { Services } from '../services.js';

type Spelling = Selectable<Tables['players']>;

export function nameOf(text: string): string {
  try {
    return parsePlayerName(text);
  } catch (error) {
    throw new ApiError('invalid-name', (error as Error).message);
  }
}

/** Every known name that looks like this one, itself included. */
export function spellingsOf(db: Queries, name: string): Promise<Spelling[]> {
  // A stored name may have no likeness.
  return db
    .selectFrom('players')
    .selectAll()
    .where((where) => where.or({ likeness: likenessOf(name), player: name }))
    .execute();
}

export async function saveName(
  db: Queries,
  player: string,
  change?: Partial<Pick<Spelling, 'owner' | 'blocked'>>,
): Promise<void> {
  const likeness = likenessOf(player);
  await insertMissing(db, 'players', [{ player, likeness }]);
  await db
    .updateTable('players')
    .set({ ...change, likeness })
    .where('player', '=', player)
    .execute();
}

/** Whether any of these names has entries, and whether any of those is older than keys. */
async function pastOf(
  db: Queries,
  spellings: readonly Spelling[],
): Promise<{ hasEntries: boolean; isOlderThanKeys: boolean }> {
  const names = spellings.map(({ player }) => player);
  const entries = db.selectFrom('results').select('id').where('player', 'in', names).limit(1);
  const hasEntries = names.length > 0 && (await entries.execute()).length > 0;
  const older = hasEntries && (await entries.where('published_at', 'is', null).execute());
  return { hasEntries, isOlderThanKeys: older && older.length > 0 };
}

function taken(reason: string): ApiError {
  return new ApiError('name-taken', `This name, or one that looks like it, ${reason}`);
}

/**
 * The spelling under which a result may be published, which is claimed if a key comes with it.
 * Throws if the name is not this player's to use. It needs the lock.
 */
export async function useName(
  db: Queries,
  name: string,
  key: string | undefined,
  result: Pick<Result, 'player' | 'published_at'>,
): Promise<string> {
  const spellings = await spellingsOf(db, name);
  if (spellings.some(({ blocked }) => blocked))
    throw new ApiError('name-blocked', 'The operator has blocked this name.');
  const owned = spellings.filter(({ owner }) => owner !== null);
  const mine = owned.filter(({ owner }) => owner === key);
  const own = mine.find(({ player }) => player === name) ?? mine[0];
  if (own) return own.player;

  const showsTicket = result.player === name;
  // Before there were keys, "Ann" and "ann" could be two people, and each may claim their own.
  const isOlderTwin = showsTicket && result.published_at === null && key !== undefined;
  if (owned.some(({ player }) => player === name || !isOlderTwin))
    throw taken('belongs to another key.');
  if (key !== undefined) {
    const { hasEntries, isOlderThanKeys } = await pastOf(db, spellings);
    // Anyone can add an entry to an unclaimed name, so the ticket of such an entry must not take an older one.
    if (isOlderThanKeys ? !isOlderTwin : hasEntries && !showsTicket)
      throw taken(
        'has entries. To claim it, send one of its first entries again with your key, or ask the operator.',
      );
  } else if (!spellings.some(({ player }) => player === name)) {
    const twins = spellings.filter(({ player }) => appearanceOf(player) === appearanceOf(name));
    if ((await pastOf(db, twins)).hasEntries) throw taken('has entries under another spelling.');
  }
  await saveName(db, name, key === undefined ? undefined : { owner: key });
  return name;
}

export async function listNames({ database }: Services, request: unknown): Promise<NamesAnswer> {
  const { key } = parseRequest(v.object({ key: keySchema }), request);
  const rows = await database.run((db) =>
    db.selectFrom('players').select('player').where('owner', '=', key).orderBy('player').execute(),
  );
  return { names: rows.map(({ player }) => player) };
}
