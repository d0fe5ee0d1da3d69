import { setImmediate as nextTurn } from 'node:timers/promises';
import { formatMatchesXml, type Level, type Match } from '@minado/core/mastermind';
import type { List } from '../database/tables.js';
import type { Services } from '../services.js';
import { findList } from './lists.js';

/** Few enough that other requests wait only a moment for each piece. */
const ROWS_AT_A_TIME = 200;

let lastInLine: Promise<unknown> = Promise.resolve();

/** All downloads together read one piece in each turn of the event loop, however many there are. */
function ownTurn(): Promise<unknown> {
  lastInLine = lastInLine.then(() => nextTurn());
  return lastInLine;
}

async function readPiece(
  { database }: Services,
  list: List,
  afterId: number,
): Promise<{ matches: Match[]; lastId: number | undefined }> {
  // Unlisted rows are dropped here, since the database would take unbounded time to skip them.
  const rows = await database.run((db) =>
    db
      .selectFrom('results')
      .select(['id', 'player', 'score', 'won', 'finished_at', 'held_back'])
      .where((where) => where.and(list))
      .where('id', '>', afterId)
      .orderBy('id')
      .limit(ROWS_AT_A_TIME)
      .execute(),
  );
  const matches = rows.flatMap(({ player, score, won, finished_at, held_back }): Match[] =>
    player === null || held_back
      ? []
      : [{ player, attempts: score, result: won ? 'won' : 'lost', playedAt: finished_at }],
  );
  return { matches, lastId: rows.at(-1)?.id };
}

/** A level's listed matches as XML, read only as fast as it is downloaded. */
export async function streamMatchesXml(
  services: Services,
  level: string,
): Promise<ReadableStream<Uint8Array>> {
  const list = findList('mastermind', level);
  const format = (matches: Match[]): string => formatMatchesXml(matches, { level: level as Level });
  const [opening = '', closing = ''] = format([]).split(/(?=<\/matches>)/);
  // Before any of the answer is sent, so that a database that is down is still a 503.
  let piece = await readPiece(services, list, 0);

  return new ReadableStream({
    start: (stream) => stream.enqueue(Buffer.from(opening)),
    async pull(stream) {
      if (piece.lastId === undefined) {
        stream.enqueue(Buffer.from(closing));
        return stream.close();
      }
      stream.enqueue(Buffer.from(format(piece.matches).slice(opening.length, -closing.length)));
      await ownTurn();
      piece = await readPiece(services, list, piece.lastId);
    },
  });
}
