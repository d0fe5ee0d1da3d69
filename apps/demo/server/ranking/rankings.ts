import * as v from 'valibot';
import type { List, ListInPeriod, Queries } from '../database/tables.js';
import { ApiError } from '../errors.js';
import type { RankingAnswer } from '../protocol.js';
import { numberText, parseRequest } from '../requests.js';
import type { Services } from '../services.js';
import { PERIODS, spanOf } from './periods.js';
import { GAMES, REFEREES } from './referees/index.js';
import { rankOf, readStandings } from './standings.js';

const idSchema = numberText(1, Number.MAX_SAFE_INTEGER);
const querySchema = v.object({
  entry: v.optional(idSchema),
  period: v.optional(v.picklist(PERIODS), 'all'),
  page: v.optional(numberText(1, 100_000), '1'),
  pageSize: v.optional(numberText(1, 100), '20'),
  noGuess: v.optional(v.picklist(['true', 'false']), 'false'),
});

export function findList(name: string, level: string): List {
  const game = GAMES.find((known) => known === name);
  if (!game) throw new ApiError('not-found', `The games are ${GAMES.join(', ')}.`);
  const { levels } = REFEREES[game];
  if (levels.includes(level)) return { game, level };
  throw new ApiError('not-found', `The levels of ${game} are ${levels.join(', ')}.`);
}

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
  gameName: string,
  levelName: string,
  query: unknown,
): Promise<RankingAnswer> {
  const { game, level } = findList(gameName, levelName);
  const { period, pageSize, noGuess, entry, ...asked } = parseRequest(querySchema, query);
  if (noGuess === 'true' && game !== 'minesweeper')
    throw new ApiError('not-found', 'Only minesweeper has no-guess lists.');
  const list = {
    game,
    level: noGuess === 'true' ? `${level}-no-guess` : level,
    period: spanOf(period, now()).key,
  };
  const rank = entry && (await database.run((db) => rankByEntry(db, list, entry)));
  const page = rank ? Math.ceil(rank / pageSize) : asked.page;
  const rows = await database.run((db) =>
    readStandings(db, list, (page - 1) * pageSize, pageSize + 1),
  );
  return { entries: rows.slice(0, pageSize), page, hasMore: rows.length > pageSize };
}

export async function readReplay(
  { database }: Services,
  idText: string,
): Promise<{ record: string }> {
  const { id } = parseRequest(v.object({ id: idSchema }), { id: idText });
  const entry = await database.run((db) =>
    db
      .selectFrom('results')
      .select('record')
      .where((where) => where.and({ id, game: 'minesweeper' }))
      .where('player', 'is not', null)
      .where('held_back', 'is', null)
      .executeTakeFirst(),
  );
  if (entry) return { record: entry.record };
  throw new ApiError('not-found', `No published Minesweeper entry has the id ${id}.`);
}
