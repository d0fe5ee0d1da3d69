import { MinadoError } from '@minado/core';
import * as v from 'valibot';
import type { Queries, Result, Tables } from '../database/tables.js';
import { ApiError, HELD_BACK_REASONS } from '../errors.js';
import type { ResultAnswer } from '../protocol.js';
import { parseRequest } from '../requests.js';
import { digest, ticketSchema } from '../secrets.js';
import type { Services } from '../services.js';
import { isListable, REFEREES } from './referees/index.js';
import type { Verdict } from './referees/referee.js';
import { review } from './reviews.js';

const ANSWER_COLUMNS = ['game', 'won', 'score', 'sent', 'held_back'] as const;
type Stored = Pick<Result, (typeof ANSWER_COLUMNS)[number]> & { id?: number };

const requestSchema = v.object({ ticket: ticketSchema, record: v.string() });
/** How long a result waits for its name. */
const UNPUBLISHED_LASTS_MS = 30 * 86_400_000;
/** Beyond this many at once, reviews wait for the name, which most results never get. */
const MOST_UNHURRIED_RESULTS = 2;
const BUSY_LASTS_MS = 1000;
/** A longer record is always reviewed at once, which takes out any padding before it is stored. */
const LONGEST_USUAL_RECORD = 8000;

let inFlight = 0;
let busyUntil = 0;

function findResult(db: Queries, ticket: string): Promise<Stored | undefined> {
  return db
    .selectFrom('results')
    .select(['id', ...ANSWER_COLUMNS])
    .where('ticket', '=', ticket)
    .executeTakeFirst();
}

/** A repeat gets the first answer again. Another game on the same ticket is refused. */
function answerFor(stored: Stored, sent: string): ResultAnswer {
  if (stored.sent !== sent)
    throw new ApiError('ticket-used', 'This ticket has another result already.');
  const { id, game, won, score, held_back: heldBack } = stored;
  return {
    result: won ? 'won' : 'lost',
    publishable: isListable(stored) && !heldBack,
    [REFEREES[game].score]: score,
    ...(heldBack && { heldBack, reason: HELD_BACK_REASONS[heldBack], id }),
  };
}

function judge(
  { game, deal, created_at }: Tables['tickets'],
  record: string,
  now: number,
): Verdict {
  try {
    return REFEREES[game].judge(JSON.parse(deal) as never, record, now - created_at);
  } catch (error) {
    throw error instanceof MinadoError ? new ApiError('invalid-record', error.message) : error;
  }
}

/** A result lasts at least as long as its ticket, which it keeps from being used again. */
function expiryOf(
  { game, expires_at }: Tables['tickets'],
  won: number,
  now: number,
): number | null {
  if (REFEREES[game].keepsEveryResult) return null;
  return Math.max(expires_at, isListable({ game, won }) ? now + UNPUBLISHED_LASTS_MS : 0);
}

async function accept({ database, now }: Services, request: unknown): Promise<ResultAnswer> {
  // Read first, so that time spent waiting for the database is not the player's.
  const time = now();
  const { ticket, record } = parseRequest(requestSchema, request);
  const sent = digest(record.trim());

  const dealt = (await database.run(() => database.readTickets(ticket))).find(
    (row) => row.ticket === ticket,
  );
  const isLive = dealt !== undefined && dealt.expires_at > time;
  // A result outlasts its ticket. While the ticket lasts, the insert below finds a repeat.
  const earlier = !isLive && (await database.run((db) => findResult(db, ticket)));
  if (earlier) return answerFor(earlier, sent);
  if (!dealt) throw new ApiError('unknown-ticket', 'This ticket was never issued, or has expired.');
  if (!isLive) throw new ApiError('ticket-expired', 'This ticket has expired.');

  const { game, level } = dealt;
  const { heldBack, ...verdict } = judge(dealt, record, time);
  const won = Number(verdict.won);
  const judged = {
    ...verdict,
    ...{ ticket, game, level, won, sent },
    held_back: heldBack,
    reviewed: Number(game !== 'minesweeper'),
    finished_at: time,
    expires_at: expiryOf(dealt, won, time),
    removed: 0,
  };
  const canWait = performance.now() < busyUntil && record.length <= LONGEST_USUAL_RECORD;
  const row = { ...judged, ...(!canWait && (await review(judged))) };
  const stored = await database.run(async (db): Promise<Stored> => {
    try {
      await database.addResult(row);
    } catch (error) {
      // The ticket's column is unique, so a repeat lands here, even one that races on another server.
      const winner = await findResult(db, ticket);
      if (winner) return winner;
      throw error;
    }
    // A player who asks the operator about a result needs its id.
    return (row.held_back && (await findResult(db, ticket))) || row;
  });
  return answerFor(stored, sent);
}

export async function acceptResult(services: Services, request: unknown): Promise<ResultAnswer> {
  if (++inFlight > MOST_UNHURRIED_RESULTS) busyUntil = performance.now() + BUSY_LASTS_MS;
  return accept(services, request).finally(() => inFlight--);
}
