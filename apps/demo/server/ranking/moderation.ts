// What the operator does about results and names.
import { randomBytes } from 'node:crypto';
import type { Result } from '../database/tables.js';
import { nameOf } from '../requests.js';
import { digest } from '../secrets.js';
import type { Services } from '../services.js';
import { leastTimeFor } from './limits.js';
import { saveName, spellingsOf } from './names.js';
import { changeResult } from './standings.js';

const ROWS_AT_A_TIME = 500;
const KEY_BYTES = 16;

/** Every result, oldest first, read in pieces so that a running server is not held up. */
async function* allResults({ database }: Services): AsyncGenerator<Result> {
  for (let afterId = 0; ; ) {
    const rows = await database.run((db) =>
      db
        .selectFrom('results')
        .selectAll()
        .where('id', '>', afterId)
        .orderBy('id')
        .limit(ROWS_AT_A_TIME)
        .execute(),
    );
    const last = rows.at(-1);
    if (!last) return;
    yield* rows;
    afterId = last.id;
  }
}

export async function* heldResults(services: Services): AsyncGenerator<Result> {
  for await (const result of allResults(services)) if (result.held_back) yield result;
}

/** The listed entries that would be held back as too fast if they came today. */
export async function* doubtfulEntries(services: Services): AsyncGenerator<Result> {
  const lastEndings = new Map<string, number>();
  function isTooFast(entry: Result): boolean {
    if (entry.game === 'minesweeper') return entry.won === 1 && entry.score < leastTimeFor(entry);
    // A word game's own time is not kept, but it began after the player's previous one ended.
    const series = `${entry.game} ${entry.player}`;
    const longest = entry.finished_at - (lastEndings.get(series) ?? 0);
    lastEndings.set(series, entry.finished_at);
    return !entry.reviewed && longest < leastTimeFor(entry);
  }
  for await (const entry of allResults(services)) {
    const isListed = entry.player !== null && !entry.held_back;
    if (isListed && !entry.released && isTooFast(entry)) yield { ...entry, held_back: 'too-fast' };
  }
}

export async function holdBack({ database }: Services, { id, held_back }: Result): Promise<void> {
  await changeResult(database, id, { held_back });
}

export async function findResult({ database }: Services, id: number): Promise<Result> {
  const result = await database.run((db) =>
    db.selectFrom('results').selectAll().where('id', '=', id).executeTakeFirst(),
  );
  if (result) return result;
  throw new Error(`No result has the id ${id}.`);
}

/** Lets a result that was held back be listed. No later check holds it back again. */
export async function release(services: Services, id: number): Promise<Result> {
  const result = await findResult(services, id);
  if (!result.held_back) throw new Error(`Result ${id} is not held back.`);
  if (result.held_back === 'blocked-name') throw new Error(`Result ${id} has a blocked name.`);
  await changeResult(services.database, id, { held_back: null, released: 1, expires_at: null });
  return result;
}

/** Blocks a name with its look-alikes and hides their entries, or undoes that. Returns how many. */
export async function setBlocked(
  { database }: Services,
  name: string,
  isBlocked: boolean,
): Promise<number> {
  const [from, to] = isBlocked ? [null, 'blocked-name' as const] : ['blocked-name' as const, null];
  const entries = await database.exclusively(async (db) => {
    if ((await spellingsOf(db, name)).length === 0) await saveName(db, nameOf(name));
    const names = (await spellingsOf(db, name)).map(({ player }) => player);
    for (const player of names) await saveName(db, player, { blocked: Number(isBlocked) });
    const query = db.selectFrom('results').select(['id', 'held_back']);
    return query.where('player', 'in', names).execute();
  });
  const changing = entries.filter(({ held_back }) => held_back === from);
  for (const { id } of changing) await changeResult(database, id, { held_back: to });
  return changing.length;
}

/** Hands a name to a new key, in place of any that had it, and returns the key. */
export async function giveName({ database }: Services, name: string): Promise<string> {
  const key = randomBytes(KEY_BYTES).toString('hex');
  const known = (await database.run((db) => spellingsOf(db, name))).map(({ player }) => player);
  const [player = nameOf(name), other] = known.includes(nameOf(name)) ? [nameOf(name)] : known;
  if (other) throw new Error(`Give one of these exactly: ${JSON.stringify(known)}.`);
  await database.exclusively((db) => saveName(db, player, { owner: digest(key) }));
  return key;
}
