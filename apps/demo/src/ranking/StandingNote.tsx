import { type ReactElement, type ReactNode, useEffect, useState } from 'react';
import { Link } from 'wouter';
import type { GameName } from '../../server/protocol.js';
import { useCommonText } from '../common/locales/en.js';
import { bestTimes } from '../minesweeper/bestTimes.js';
import { history } from '../minesweeper/history.js';
import { codeOf } from '../server/api.js';
import { Button } from '../shell/Button.js';
import { Dialog, showDialog } from '../shell/Dialog.js';
import { useFormats } from '../shell/formats.js';
import { useText } from '../shell/locales/en.js';
import { useRanked } from './choice.js';
import { JoinDialog } from './JoinDialog.js';
import { keyOf, useOwnKeys } from './keys.js';
import { useRankingText } from './locales/en.js';
import { NamesDialog } from './NamesDialog.js';
import { publish, refresh, standingOf, type Ticket, tickets, useTicket } from './tickets.js';
import { WithdrawDialog } from './WithdrawDialog.js';

/** Says where a finished game stands. */
export function StandingNote({
  ticket,
  children,
}: {
  ticket: Ticket;
  children?: ReactNode;
}): ReactElement {
  const text = useRankingText();
  const { player = '', rank, path, resultId, heldBack = '' } = ticket;
  const standing = standingOf(ticket) ?? 'expired';
  const hasNewCode = useOwnKeys().some(({ isShown }) => !isShown) && standing === 'published';
  return (
    <div className="ranked-note">
      <p role="status" className="free-text">
        {standing === 'published' ? (
          <Link href={resultId ? `${path}/all/entry-${resultId}` : path}>
            {text.published(player, rank ?? 0)}
          </Link>
        ) : (
          <span>
            {standing === 'heldBack'
              ? text.heldBack(text.heldBackFor[heldBack] ?? '', resultId)
              : text.standings[standing]}
          </span>
        )}
      </p>
      <div className="choice centred">
        {hasNewCode && (
          <Button onClick={() => showDialog(<NamesDialog />)}>{text.names.show}</Button>
        )}
        {children}
      </div>
    </div>
  );
}

/** A best time goes by the name that its game was listed under. */
async function nameBestTime(ticketId: string): Promise<void> {
  const { player } = (await tickets.get(ticketId)) ?? {};
  const game = (await history.load()).find((each) => each.ticketId === ticketId);
  const time = (await bestTimes.load()).find(({ playedAt }) => playedAt === game?.playedAt);
  if (time && player) await bestTimes.add([{ ...time, player }]);
}

function StandingDialog({ ticketId }: { ticketId: string }): ReactElement {
  const text = useRankingText();
  const ticket = useTicket(ticketId);
  const { player, key } = useRanked();
  const ownKey = keyOf(useOwnKeys(), ticket?.player);
  const [problem, setProblem] = useState<string>();
  useEffect(() => refresh(ticketId), [ticketId]);
  if (!ticket) return <Dialog title={text.standingTitle}>{null}</Dialog>;

  const standing = standingOf(ticket);
  const { resultId: id } = ticket;
  const proof = ticket.ticket ? { ticket: ticket.ticket } : id && ownKey && { id, key: ownKey };
  const chooseName = (): void =>
    showDialog(<JoinDialog onJoined={() => showDialog(<StandingDialog ticketId={ticketId} />)} />);
  const send = (): Promise<void> =>
    publish(ticket, { player, key }).then(
      () => nameBestTime(ticketId),
      (error) => setProblem(codeOf(error)),
    );
  return (
    <Dialog title={text.standingTitle}>
      <StandingNote ticket={ticket}>
        {standing === 'unnamed' && player && (
          <Button onClick={send}>{text.publishAs(player)}</Button>
        )}
        {standing === 'unnamed' && (
          <Button onClick={chooseName}>{player ? text.anotherName : text.chooseName}</Button>
        )}
        {standing === 'published' && proof && (
          <Button onClick={() => showDialog(<WithdrawDialog proof={proof} />)}>
            {text.withdraw.action}
          </Button>
        )}
      </StandingNote>
      {problem && standing === 'unnamed' && (
        <p role="alert">{text.problems[problem] ?? text.problems.unreachable}</p>
      )}
    </Dialog>
  );
}

/** For a game's row in a history: its standing in a word, which opens the whole of it. */
export function StandingButton({
  ticketId,
}: {
  ticketId: string | undefined;
}): ReactElement | null {
  const text = useRankingText();
  const ticket = useTicket(ticketId);
  const standing = ticket && standingOf(ticket);
  const canChange = standing === 'published' || standing === 'heldBack';
  useEffect(() => (canChange && ticketId ? refresh(ticketId) : undefined), [canChange, ticketId]);
  if (!standing) return null;
  return (
    <Button onClick={() => showDialog(<StandingDialog ticketId={ticket.id} />)}>
      {text.inAWord[standing]}
    </Button>
  );
}

/** The games that were given a name, but never reached the ranking. */
export function Unpublished(): ReactElement {
  const { unpublished } = useRankingText();
  const { pages } = useText();
  const { dateTime } = useFormats();
  const named = tickets.useItems()?.filter((held) => held.player && standingOf(held) === 'unnamed');
  return (
    <>
      {named?.map(({ id, path, issuedAt }) => (
        <p key={id} className="row spread">
          <span>{unpublished(pages[path.split('/')[2] as GameName], dateTime(issuedAt))}</span>
          <StandingButton ticketId={id} />
        </p>
      ))}
    </>
  );
}

/** The name that a match was listed under, or else the one that it was signed with. */
export function PlayerName({
  match,
}: {
  match: { player: string; ticketId?: string | undefined };
}): ReactElement {
  const { anonymous } = useCommonText();
  const ticket = useTicket(match.ticketId);
  const listed = ticket?.stage === 'published' ? ticket.player : undefined;
  return <bdi translate="no">{listed ?? (match.player || anonymous)}</bdi>;
}
