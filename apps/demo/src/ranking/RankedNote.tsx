import type { ServerState } from '@minado/core';
import { type ReactElement, useEffect, useState } from 'react';
import { hasServer } from '../server/address.js';
import { Button } from '../shell/Button.js';
import { showDialog } from '../shell/Dialog.js';
import { resultOf, useRanked } from './choice.js';
import { JoinDialog } from './JoinDialog.js';
import { useRankingText } from './locales/en.js';
import { playRanked } from './RankedSwitch.js';
import { StandingNote } from './StandingNote.js';
import { refresh, useTicket } from './tickets.js';

const bringIntoView = (note: HTMLElement | null): void =>
  note?.scrollIntoView({ block: 'nearest' });

/** What a ranked game's player should know: how it counted, or how to go on when it cannot be played. */
export function RankedNote({
  state,
}: {
  state: { server?: ServerState | undefined };
}): ReactElement | null {
  const text = useRankingText();
  const { server } = state;
  const result = resultOf(state);
  const ticket = useTicket(result && `ranked-${result.gameId}`);
  const [shownAt] = useState(Date.now);
  // A result from an earlier visit may have been withdrawn on another device since.
  const oldId = ticket && ticket.issuedAt < shownAt ? ticket.id : undefined;
  useEffect(() => (oldId ? refresh(oldId) : undefined), [oldId]);
  if (result && !result.rank && !result.heldBack)
    return (
      <p ref={bringIntoView} className="ranked-note free-text" role="status">
        {text.lossCounts(result.player)}
      </p>
    );
  if (ticket)
    return (
      <div ref={bringIntoView}>
        <StandingNote ticket={ticket} />
      </div>
    );
  const isNameRefused = server?.refusal?.code.includes('name');
  if (!server?.isReconnecting && !server?.refusal) return null;
  return (
    <div className="choice centred">
      {isNameRefused && (
        <Button onClick={() => showDialog(<JoinDialog />)}>{text.anotherName}</Button>
      )}
      <Button onClick={() => useRanked.change({ isOn: false })}>{text.playUnranked}</Button>
    </div>
  );
}

/** Follows a good casual win. `onOn` begins the next game. */
export function RankedOffer({ onOn }: { onOn(): void }): ReactElement | null {
  const { offer } = useRankingText();
  const { isOn } = useRanked();
  return isOn || !hasServer() ? null : <Button onClick={() => playRanked(onOn)}>{offer}</Button>;
}

/** Says why the game on show is not ranked, although ranked play is on. */
export function UnrankedNote({ isStandard }: { isStandard: boolean }): ReactElement | null {
  const text = useRankingText();
  const { isOn } = useRanked();
  if (!isOn || !hasServer()) return null;
  return <small role="status">{isStandard ? text.fromNextGame : text.notStandard}</small>;
}
