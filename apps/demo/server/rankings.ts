import { formatMatchesXml, type Level } from '@minado/core/mastermind';
import * as v from 'valibot';
import type { List } from './database/tables.js';
import { ApiError } from './errors.js';
import { PERIODS, spanOf } from './periods.js';
import type { RankingAnswer } from './protocol.js';
import { GAMES, REFEREES } from './referees/index.js';
import { numberText, parseRequest } from './requests.js';
import type { Services } from './services.js';
import { readStandings } from './standings.js';

/** The XML is built in memory, so it holds a level's newest matches up to this many. */
const MAX_XML_MATCHES = 100_000;

const querySchema = v.object({
  period: v.optional(v.picklist(PERIODS), 'all'),
  page: v.optional(numberText(1, 100_000), '1'),
  pageSize: v.optional(numberText(1, 100), '20'),
  noGuess: v.optional(v.picklist(['true', 'false']), 'false'),
});

function findList(name: string, level: string): List {
  const game = GAMES.find((known) => known === name);
  if (!game) throw new ApiError('not-found', `The games are ${GAMES.join(', ')}.`);
  const { levels } = REFEREES[game];
  if (levels.includes(level)) return { game, level };
  throw new ApiError('not-found', `The levels of ${game} are ${levels.join(', ')}.`);
}

export async function readRanking(
  { database, now }: Services,
  gameName: string,
  levelName: string,
  query: unknown,
): Promise<RankingAnswer> {
  const { game, level } = findList(gameName, levelName);
  const { period, page, pageSize, noGuess } = parseRequest(querySchema, query);
  if (noGuess === 'true' && game !== 'minesweeper')
    throw new ApiError('not-found', 'Only minesweeper has no-guess lists.');
  const list = {
    game,
    level: noGuess === 'true' ? `${level}-no-guess` : level,
    period: spanOf(period, now()).key,
  };
  const rows = await database.run((db) =>
    readStandings(db, list, (page - 1) * pageSize, pageSize + 1),
  );
  return { entries: rows.slice(0, pageSize), page, hasMore: rows.length > pageSize };
}

export async function readReplay(
  { database }: Services,
  idText: string,
): Promise<{ record: string }> {
  const { id } = parseRequest(v.object({ id: numberText(1, Number.MAX_SAFE_INTEGER) }), {
    id: idText,
  });
  const entry = await database.run((db) =>
    db
      .selectFrom('results')
      .select('record')
      .where((where) => where.and({ id, game: 'minesweeper' }))
      .where('player', 'is not', null)
      .executeTakeFirst(),
  );
  if (entry) return { record: entry.record };
  throw new ApiError('not-found', `No published Minesweeper entry has the id ${id}.`);
}

export async function readMatchesXml({ database }: Services, level: string): Promise<string> {
  const list = findList('mastermind', level);
  const rows = await database.run((db) =>
    db
      .selectFrom('results')
      .select(['player', 'score', 'won', 'finished_at'])
      .where((where) => where.and(list))
      .where('player', 'is not', null)
      .orderBy('id', 'desc')
      .limit(MAX_XML_MATCHES)
      .execute(),
  );
  return formatMatchesXml(
    rows.reverse().map((row) => ({
      player: row.player ?? '',
      attempts: row.score,
      result: row.won ? 'won' : 'lost',
      playedAt: row.finished_at,
    })),
    { level: level as Level },
  );
}
