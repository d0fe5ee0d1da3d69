// Where each of this browser's ranked games stands, as far as it has last heard.
import * as v from 'valibot';
import type {
  EntriesAnswer,
  EntryAnswer,
  EntryStanding,
  ResultAnswer,
} from '../../server/protocol.js';
import { callApi, codeOf } from '../server/api.js';
import { timestamp } from '../storage/schemas.js';
import { storedList } from '../storage/storedList.js';

const schema = v.looseObject({
  id: v.string(),
  /** The secret that publishes or withdraws a game that was played in the browser. A refereed game has none. */
  ticket: v.string(),
  /** The address of its list on the ranking page. */
  path: v.string(),
  issuedAt: timestamp,
  /** Counts its changes, so that an older copy never takes a newer one's place. */
  revision: v.optional(v.number()),
  stage: v.picklist(['playing', 'ended', 'accepted', 'published', 'refused']),
  player: v.optional(v.string()),
  /** The result's id on the server. */
  resultId: v.optional(v.number()),
  rank: v.optional(v.number()),
  /** The server's code, at the stage `refused`. */
  refusal: v.optional(v.string()),
  heldBack: v.optional(v.string()),
});

export type Ticket = v.InferOutput<typeof schema>;

/** Kept apart from the games, so that no save or link holds a ticket. */
export const tickets = storedList<Ticket>(
  'tickets',
  1,
  schema,
  (stored, { revision = 0 }) => revision > (stored.revision ?? 0),
);

export function useTicket(ticketId: string | undefined): Ticket | undefined {
  return tickets.useItems()?.find(({ id }) => id === ticketId);
}

export type Standing = 'unnamed' | 'published' | 'heldBack' | 'removed' | 'expired';

/** Undefined for a game that never got a result, and for a Minesweeper loss. */
export function standingOf({ stage, refusal }: Ticket): Standing | undefined {
  if (stage === 'playing' || refusal === 'not-a-win') return undefined;
  if (stage !== 'refused') return stage === 'published' ? stage : 'unnamed';
  if (refusal === 'held-back') return 'heldBack';
  return refusal === 'withdrawn' || refusal === 'entry-removed' ? 'removed' : 'expired';
}

async function update(held: Ticket, change: Partial<Ticket>): Promise<void> {
  const isNews = Object.entries(change).some(([name, value]) => held[name] !== value);
  if (isNews) await tickets.add([{ ...held, ...change, revision: (held.revision ?? 0) + 1 }]);
}

export function noteResult(id: string, result: ResultAnswer): Promise<unknown> {
  const { game, level, player, rank, heldBack } = result;
  const refusal = heldBack ? 'held-back' : rank ? undefined : 'not-a-win';
  const known = { id, ticket: '', path: `/ranking/${game}/${level}`, issuedAt: Date.now() };
  const stage = refusal ? 'refused' : 'published';
  return tickets.add([{ ...known, stage, refusal, player, rank, heldBack, resultId: result.id }]);
}

function changeFor(entry: EntryStanding | undefined): Partial<Ticket> {
  if (!entry) return { stage: 'refused', refusal: 'no-result' };
  const { standing, player, rank, heldBack } = entry;
  if (standing === 'unnamed') return { stage: 'accepted' };
  if (standing === 'published')
    return { stage: standing, player, refusal: undefined, ...(rank && { rank }) };
  return {
    stage: 'refused',
    refusal: standing === 'removed' ? 'entry-removed' : standing,
    heldBack,
  };
}

const MOST_AT_ONCE = 100;
let asking = new Set<string>();

async function askAbout(ticketIds: readonly string[]): Promise<void> {
  const all = await Promise.all(ticketIds.slice(0, MOST_AT_ONCE).map(tickets.get));
  const held = all.filter((each): each is Ticket => each?.resultId !== undefined);
  if (held.length === 0) return;
  const { entries } = await callApi<EntriesAnswer>(
    `entries?ids=${held.map(({ resultId }) => resultId)}`,
  );
  for (const each of held)
    await update(each, changeFor(entries.find(({ id }) => id === each.resultId)));
}

/** Asks whether a game has been withdrawn, held back or released elsewhere. A table's rows share one request. */
export function refresh(ticketId: string): void {
  if (asking.add(ticketId).size > 1) return;
  setTimeout(() => {
    const ticketIds = [...asking];
    asking = new Set();
    // With no connection, what was last heard stands.
    askAbout(ticketIds).catch(() => {});
  });
}

/** Publishes a game that has no name yet. */
export async function publish(held: Ticket, name: { player: string; key: string }): Promise<void> {
  try {
    const { id, player, rank } = await callApi<EntryAnswer>('entries', {
      ticket: held.ticket,
      ...name,
    });
    await update(held, { stage: 'published', resultId: id, player, rank, refusal: undefined });
  } catch (error) {
    const refusal = codeOf(error);
    if (!['no-result', 'not-a-win', 'entry-removed', 'held-back'].includes(refusal)) throw error;
    await update(held, { stage: 'refused', refusal });
  }
}

/** Takes an entry out of the ranking for good, by its ticket or by its id and its name's key. */
export async function withdraw(
  proof: { ticket: string } | { id: number; key: string },
): Promise<void> {
  const { id } = await callApi<{ id: number }>('withdrawals', proof);
  const held = (await tickets.load()).find(({ ticket, resultId }) =>
    'ticket' in proof ? ticket === proof.ticket : resultId === id,
  );
  if (held) await update(held, { stage: 'refused', refusal: 'entry-removed' });
}
