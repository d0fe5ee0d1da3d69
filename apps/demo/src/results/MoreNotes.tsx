// What the site says under the board, beyond a casual game in play.
import type { Game } from '@minado/core';
import { replayOf } from '@minado/core/replay';
import { useGameState } from '@minado/react';
import { type ReactElement, useMemo } from 'react';
import { Link } from 'wouter';
import { dailyOutcomes } from '../minesweeper/dailyOutcome.js';
import { history, seenBoards } from '../minesweeper/history.js';
import type { NotesProps } from '../minesweeper/status.js';
import { RankedNote, RankedOffer, UnrankedNote } from '../ranking/RankedNote.js';
import { share, watchReplay } from '../replay/actions.js';
import { Button } from '../shell/Button.js';
import { useFormats, useToday } from '../shell/formats.js';
import { useResultText } from './locales/en.js';

export default function MoreNotes({ view, game, note }: NotesProps): ReactElement {
  const text = useResultText();
  const state = useGameState(view);
  const { status, server, level, assisted } = state;
  const isStandard = level !== 'custom' && !note;
  const isOver = status === 'won' || status === 'lost';
  const isCasual = view === game;
  return (
    <>
      {server && <RankedNote state={state} />}
      {isCasual && !isOver && <UnrankedNote isStandard={isStandard && status !== 'ready'} />}
      {isOver && game && (
        <div className="choice centred result-actions">
          <Button onClick={() => watchReplay(replayOf(game))}>{text.replay}</Button>
          {isCasual && <Button onClick={() => game.retry()}>{text.retry}</Button>}
          <Button onClick={() => share(replayOf(game), true)}>{text.share}</Button>
          {status === 'won' && isStandard && !assisted && <RankedOffer onOn={game.restart} />}
        </div>
      )}
      {note?.day && <DailyNotes day={note.day} fairTry={isOver || assisted ? undefined : game} />}
    </>
  );
}

/** The result that counted for a daily board, and the way to today's if this one is older. */
function DailyNotes({ day, fairTry }: { day: string; fairTry: Game | undefined }): ReactElement {
  const { daily: text } = useResultText();
  const format = useFormats();
  const isToday = useToday() === day;
  const games = history.useItems();
  const counted = useMemo(() => dailyOutcomes(games ?? []).get(day), [games, day]);
  const layout = fairTry?.layout()?.join('');
  const isSeen = seenBoards.useItems()?.some(({ id }) => id === layout);
  // A try that is still in play has been entered as unfinished.
  const outcome = fairTry && counted?.type === 'unfinished' ? undefined : counted;
  return (
    <>
      {isSeen && !outcome && <p>{text.seen}</p>}
      {outcome && (
        <p>
          {outcome.type === 'won'
            ? text.won(format.seconds(outcome.milliseconds))
            : text[outcome.type]}
        </p>
      )}
      {!isToday && (
        <Link href="/daily" className="button">
          {text.today}
        </Link>
      )}
    </>
  );
}
