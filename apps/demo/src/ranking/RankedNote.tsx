import type { ReactElement, ReactNode } from 'react';
import { Link } from 'wouter';
import { type DealMeta, type Ticket, tickets } from '../stores/tickets.js';
import { useText } from '../text/useText.js';

export function useTicket(ticketId: string | undefined): Ticket | undefined {
  return tickets.useItems()?.find(({ id }) => id === ticketId);
}

/** Whether giving a name would publish the game. */
export function awaitsName(ticket: Ticket | undefined): boolean {
  return (ticket?.stage === 'ended' || ticket?.stage === 'accepted') && !ticket.player;
}

interface RankedNoteProps {
  meta: DealMeta;
  /** Whether help or a pause has taken the game out of the ranking. */
  isSpoiled?: boolean;
  /** Takes the place of the words that ask for a name. */
  offer?: ReactNode;
}

/** Says where a game stands with the ranking, if it ever had to do with it. */
export function RankedNote({ meta, isSpoiled, offer }: RankedNoteProps): ReactElement | null {
  const { ranked: text } = useText();
  const ticket = useTicket(meta.ticketId);

  function words(): ReactNode {
    if (!ticket) return meta.missedServer && text.missedServer;
    const { stage, player, rank = 0, refusal = '', path } = ticket;
    if (stage === 'playing') return isSpoiled ? text.spoiled : text.playing;
    if (stage === 'published') return <Link href={path}>{text.published(player ?? '', rank)}</Link>;
    if (stage === 'refused') return refusal !== 'not-a-win' && text.refused(refusal);
    return player ? text.sending : (offer ?? text.namePublishes);
  }

  const content = words();
  return content ? (
    <p className="ranked-note" role="status">
      {content}
    </p>
  ) : null;
}
