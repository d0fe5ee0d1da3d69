import { randomBytes } from 'node:crypto';
import * as v from 'valibot';
import { parseRequest } from '../requests.js';
import { digest } from '../secrets.js';
import type { Services } from '../services.js';
import { GAMES, REFEREES } from './referees/index.js';

const TICKET_BYTES = 24;

export async function issueTicket(
  { database, config, now }: Services,
  request: unknown,
): Promise<object> {
  const { game } = parseRequest(v.object({ game: v.picklist(GAMES) }), request);
  const referee = REFEREES[game];
  const asked = parseRequest(v.object({ level: v.picklist(referee.levels) }), request);
  const { level, deal, answer } = await referee.deal(asked.level, request);

  const ticket = randomBytes(TICKET_BYTES).toString('base64url');
  await database.run(() => {
    const time = now();
    const row = {
      ticket: digest(ticket),
      game,
      level,
      deal: JSON.stringify(deal),
      created_at: time,
      expires_at: time + config.ticketSeconds * 1000,
    };
    return database.addTicket(row);
  });
  return { ticket, ...answer };
}
