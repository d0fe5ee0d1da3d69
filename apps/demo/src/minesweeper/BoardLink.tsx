import { loadGame, replayOf } from '@minado/core/replay';
import { dailyBoard } from '@minado/core/solver';
import { type ReactElement, useEffect, useState } from 'react';
import { Link, Redirect } from 'wouter';
import { Page } from '../desktop/Page.js';
import { Loading } from '../desktop/PageBoundary.js';
import { Problem } from '../desktop/Problem.js';
import { type Attempt, newAttempt } from '../stores/attempt.js';
import { history, noteSeen, seenBoards } from '../stores/history.js';
import { playGivenBoard, useMinesweeperStore } from '../stores/minesweeper.js';
import { today } from '../text/formats.js';
import { useText } from '../text/useText.js';

interface Offer {
  board: Parameters<typeof playGivenBoard>[0];
  attempt: Attempt;
}

/** Null if it is being played already. Only the first try at a day's board is a fair one. */
async function dailyOffer(): Promise<Offer | null> {
  const date = today();
  const id = `daily-${date}`;
  const { game, attempt } = useMinesweeperStore.getState();
  if (attempt.id === id && game.getState().status === 'playing') return null;
  const board = dailyBoard(date);
  const [earlier, seen] = await Promise.all([
    history.get(id),
    seenBoards.get(board.layout.join('')),
  ]);
  return {
    board: { ...board, assisted: Boolean(earlier ?? seen) },
    attempt: newAttempt('daily', earlier ? null : id),
  };
}

async function linkOffer(save: string): Promise<Offer> {
  const replay = replayOf(loadGame(save));
  noteSeen(replay.layout);
  return { board: { ...replay, assisted: false }, attempt: newAttempt('given') };
}

type Step =
  | { name: 'loading' | 'done' }
  | { name: 'failed'; error: unknown }
  | { name: 'asking'; offer: Offer };

/** Starts the board in a link, or today's, after asking if that would end a game in play. */
export default function BoardLink({ save }: { save?: string }): ReactElement {
  const { replaceGame: text } = useText();
  const [step, setStep] = useState<Step>({ name: 'loading' });

  useEffect(() => {
    let isWanted = true;
    (save === undefined ? dailyOffer() : linkOffer(save)).then(
      (offer) => {
        if (!isWanted) return;
        const isBusy = useMinesweeperStore.getState().game.getState().status === 'playing';
        if (offer && !isBusy) playGivenBoard(offer.board, offer.attempt);
        setStep(offer && isBusy ? { name: 'asking', offer } : { name: 'done' });
      },
      (error) => setStep({ name: 'failed', error }),
    );
    return () => {
      isWanted = false;
    };
  }, [save]);

  if (step.name === 'done') return <Redirect to="/" replace />;
  if (step.name !== 'failed' && step.name !== 'asking') return <Loading />;
  const accept = ({ board, attempt }: Offer): void => {
    playGivenBoard(board, attempt);
    setStep({ name: 'done' });
  };
  return (
    <Page name="minesweeper">
      {step.name === 'failed' ? <Problem error={step.error} /> : <p>{text.question}</p>}
      <div className="actions">
        {step.name === 'asking' && (
          <button type="button" className="button" onClick={() => accept(step.offer)}>
            {text.accept}
          </button>
        )}
        <Link href="/" replace className="button">
          {text.back}
        </Link>
      </div>
    </Page>
  );
}
