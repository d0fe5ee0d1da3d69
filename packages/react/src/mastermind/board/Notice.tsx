import type { MastermindView } from '@minado/core/mastermind';
import type { ReactElement, ReactNode } from 'react';
import { useGameState } from '../../game/useGameState.js';
import { useEntry } from '../entry/entry.js';
import type { MastermindLabels } from '../labels.js';

interface NoticeProps {
  game: MastermindView;
  text: MastermindLabels;
  prompt: ReactNode;
}

/** The one thing that the player most needs to know now. */
export function Notice({ game, text, prompt }: NoticeProps): ReactElement {
  const { status, turns, digits, colors, error, code } = useGameState(game);
  const { problem, refusals, isHeld, sent } = useEntry(game);

  if (status === 'won' || status === 'lost') {
    const loss = code ? `${text.lost} ${text.code([...code].join('\u00a0'))}` : text.lost;
    return <div className="minado-outcome">{status === 'won' ? text.won(turns.length) : loss}</div>;
  }
  if (status === 'dealing') return <div>{text.dealing}</div>;
  if (problem) {
    return (
      <>
        <div key={refusals} role="alert">
          {problem === 'digit' ? text.wrongDigit(colors) : text.wrongLength(digits)}
        </div>
        {isHeld && <div>{text.checkGuess}</div>}
      </>
    );
  }
  if (sent.length > 0) return <div>{text.sent}</div>;
  return (
    <>
      {error && <div role="alert">{text.dealFailed}</div>}
      {prompt ?? (!error && <div>{text.prompt(digits, colors)}</div>)}
    </>
  );
}
