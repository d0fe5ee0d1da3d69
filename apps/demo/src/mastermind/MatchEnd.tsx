import { type ReactElement, useEffect, useRef } from 'react';
import { NameForm } from '../desktop/NameForm.js';
import { RankedNote } from '../ranking/RankedNote.js';
import { mastermindMatches } from '../stores/mastermindMatches.js';
import { type DealMeta, publishResult } from '../stores/tickets.js';
import { DownloadButton } from './DownloadButton.js';
import { useMastermindText } from './text.js';

/** The match is stored already. This adds a name to it, and offers its level's file. */
export function MatchEnd({
  matchId,
  meta,
}: {
  matchId: string;
  meta: DealMeta;
}): ReactElement | null {
  const { end: text } = useMastermindText();
  const match = mastermindMatches.useItems()?.find(({ id }) => id === matchId);
  const section = useRef<HTMLElement>(null);
  const isShown = match !== undefined;

  useEffect(() => {
    if (isShown) section.current?.scrollIntoView({ block: 'nearest' });
  }, [isShown]);

  if (!match) return null;
  const sign = (player: string): void => {
    void mastermindMatches.add([{ ...match, player }]);
    publishResult(meta.ticketId, player);
    // The form is about to go, and would take the focus with it.
    section.current?.focus();
  };
  return (
    <section ref={section} className="well mastermind-end" aria-label={text.title} tabIndex={-1}>
      {match.player === '' && <NameForm action={text.sign} onName={sign} />}
      <p role="status" className="player-name">
        {match.player !== '' && text.signed(match.player)} {match.assisted && text.assisted}
      </p>
      <RankedNote meta={meta} isSpoiled={match.assisted} />
      <DownloadButton level={match.level} />
    </section>
  );
}
