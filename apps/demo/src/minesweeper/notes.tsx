// What the site says under the board, beyond a casual game in play.
import { replayOf } from '@minado/core/replay';
import { useGameState } from '@minado/react';
import type { ReactElement } from 'react';
import { Link } from 'wouter';
import { RankedNote, RankedOffer, UnrankedNote } from '../ranking/RankedNote.js';
import { share, watchReplay } from '../replay/actions.js';
import { Button } from '../shell/controls.js';
import { useFormats, useToday } from '../shell/formats.js';
import { dailyId, history } from './history.js';
import { useMinesweeperText } from './locales/en.js';
import type { NotesProps } from './status.js';

export default function MoreNotes({ view, game, note }: NotesProps): ReactElement {
  const text = useMinesweeperText();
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
      {note?.day && <DailyNotes day={note.day} />}
    </>
  );
}

/** The result that counted for a daily board, and the way to today's if this one is older. */
function DailyNotes({ day }: { day: string }): ReactElement {
  const { daily: text } = useMinesweeperText();
  const format = useFormats();
  const isToday = useToday() === day;
  const counted = history.useItems()?.find(({ id }) => id === dailyId(day));
  return (
    <>
      {counted?.result === 'won' && <p>{text.won(format.seconds(counted.milliseconds))}</p>}
      {counted?.result === 'lost' && <p>{text.lost}</p>}
      {!isToday && (
        <Link href="/daily" className="button">
          {text.today}
        </Link>
      )}
    </>
  );
}
