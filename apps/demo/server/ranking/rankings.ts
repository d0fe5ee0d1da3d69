import * as v from 'valibot';
import type { ListInPeriod, Queries } from '../database/tables.js';
import { ApiError } from '../errors.js';
import type { RankingAnswer, ReplayAnswer } from '../protocol.js';
import { numberText, parseRequest } from '../requests.js';
import type { Services } from '../services.js';
import { findList } from './lists.js';
import { PERIODS, spanOf } from './periods.js';
import { rankOf, readStandings } from './standings.js';

const idSchema = numberText(1, Number.MAX_SAFE_INTEGER);
const querySchema = v.object({
  entry: v.optional(idSchema),
  period: v.optional(v.picklist(PERIODS), 'all'),
  page: v.optional(numberText(1, 100_000), '1'),
  pageSize: v.optional(numberText(1, 100), '20'),
  noGuess: v.optional(v.picklist(['true', 'false']), 'false'),
});

/** The place of the player who made an entry, or 0 if they have none in this list. */
async function rankByEntry(db: Queries, list: ListInPeriod, id: number): Promise<number> {
  const entry = await db
    .selectFrom('results')
    .select('player')
    .where('id', '=', id)
    .executeTakeFirst();
  return entry?.player ? rankOf(db, list, entry.player) : 0;
}

export async function readRanking(
  { database, now }: Services,
  game: string,
  level: string,
  query: unknown,
): Promise<RankingAnswer> {
  const { period, pageSize, noGuess, entry, ...asked } = parseRequest(querySchema, query);
  const list = { ...findList(game, level, noGuess === 'true'), period: spanOf(period, now()).key };
  const rank = entry && (await database.run((db) => rankByEntry(db, list, entry)));
  const page = rank ? Math.ceil(rank / pageSize) : asked.page;
  const rows = await database.run((db) =>
    readStandings(db, list, (page - 1) * pageSize, pageSize + 1),
  );
  return { entries: rows.slice(0, pageSize), page, hasMore: rows.length > pageSize };
}

export async function readReplay({ database }: Services, idText: string): Promise<ReplayAnswer> {
  const { id } = parseRequest(v.object({ id: idSchema }), { id: idText });
  const entry = await database.run((db) =>
    db
      .selectFrom('results')
      .select(['record', 'player', 'level'])
      .where((where) => where.and({ id, game: 'minesweeper', won: 1 }))
      .where('held_back', 'is', null)
      .executeTakeFirst(),
  );
  if (entry?.player) return { ...entry, player: entry.player };
  throw new ApiError('not-found', `No published Minesweeper entry has the id ${id}.`);
}
