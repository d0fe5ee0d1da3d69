import { MinadoError } from '@minado/core';
import * as v from 'valibot';
import type { Queries } from './database/tables.js';
import { ApiError } from './errors.js';
import type { GameName, ResultAnswer } from './protocol.js';
import { REFEREES } from './referees/index.js';
import type { Verdict } from './referees/referee.js';
import { parseRequest } from './requests.js';
import type { Services } from './services.js';
import { digest, ticketSchema } from './tickets.js';

interface Stored {
  game: GameName;
  won: number;
  score: number;
  sent: string;
}

const requestSchema = v.object({ ticket: ticketSchema, record: v.string() });

export function isPublishable({ game, won }: Pick<Stored, 'game' | 'won'>): boolean {
  return won === 1 || REFEREES[game].ranksBy !== 'lowest';
}

function findResult(db: Queries, ticket: string): Promise<Stored | undefined> {
  return db
    .selectFrom('results')
    .select(['game', 'won', 'score', 'sent'])
    .where('ticket', '=', ticket)
    .executeTakeFirst();
}

/** A repeat gets the first answer again. Another game on the same ticket is refused. */
function answerFor(stored: Stored, sent: string): ResultAnswer {
  if (stored.sent !== sent)
    throw new ApiError('ticket-used', 'This ticket has another result already.');
  const { game, won, score } = stored;
  return {
    result: won ? 'won' : 'lost',
    publishable: isPublishable(stored),
    [REFEREES[game].score]: score,
  };
}

function judge(game: GameName, deal: string, record: string, elapsed: number): Verdict {
  try {
    return REFEREES[game].judge(JSON.parse(deal) as never, record, elapsed);
  } catch (error) {
    throw error instanceof MinadoError ? new ApiError('invalid-record', error.message) : error;
  }
}

export async function acceptResult(
  { database, now }: Services,
  request: unknown,
): Promise<ResultAnswer> {
  // Read first, so that time spent waiting for the database is not the player's.
  const time = now();
  const { ticket, record } = parseRequest(requestSchema, request);
  const sent = digest(record.trim());

  const dealt = await database.run((db) =>
    db.selectFrom('tickets').selectAll().where('ticket', '=', ticket).executeTakeFirst(),
  );
  const isLive = dealt !== undefined && dealt.expires_at > time;
  // A result outlasts its ticket. While the ticket lasts, the insert below finds a repeat.
  const earlier = !isLive && (await database.run((db) => findResult(db, ticket)));
  if (earlier) return answerFor(earlier, sent);
  if (!dealt) throw new ApiError('unknown-ticket', 'This ticket was never issued, or has expired.');
  if (!isLive) throw new ApiError('ticket-expired', 'This ticket has expired.');

  const { game, level } = dealt;
  const verdict = judge(game, dealt.deal, record, time - dealt.created_at);
  const row = {
    ...verdict,
    won: Number(verdict.won),
    ticket,
    game,
    level,
    sent,
    finished_at: time,
    removed: 0,
  };
  const stored = await database.run(async (db): Promise<Stored> => {
    try {
      await database.addResult(row);
      return row;
    } catch (error) {
      // The ticket's column is unique, so a repeat lands here, even one that races on another server.
      const winner = await findResult(db, ticket);
      if (winner) return winner;
      throw error;
    }
  });
  return answerFor(stored, sent);
}
