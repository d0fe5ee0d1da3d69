import type { HangmanState, HangmanView } from '@minado/core/hangman';
import type { ReactElement, ReactNode } from 'react';
import { styled } from 'styled-components';
import { takes } from '../game/view.js';
import { Button } from '../ui/Button.js';
import { color, RESET } from '../ui/css.js';
import type { HangmanLabels } from './labels.js';

/** What the game waits for. */
export type Phase = 'ready' | 'guessing' | 'between' | 'over';

export function phaseOf({ status, answer }: HangmanState): Phase {
  if (status === 'playing') return answer === null ? 'guessing' : 'between';
  return status === 'won' || status === 'lost' ? 'over' : 'ready';
}

const Row = styled.div.withConfig({ componentId: 'minado-hangman-actions' })`
  ${RESET}
  display: flex;
  gap: 6px;
  && > button { flex: 1 1 auto; font-size: 16px; cursor: pointer; }
  && > [data-primary] { background: ${color('hit')}; color: ${color('onHit')}; box-shadow: none; }
`;

interface ActionsProps {
  game: HangmanView;
  phase: Phase;
  text: HangmanLabels;
  /** Shown while a word is being guessed. */
  field: ReactNode;
}

/** The row between the word and the keys, which always offers the next step. */
export function Actions({ game, phase, text, field }: ActionsProps): ReactElement {
  const button = (label: string, type: 'start' | 'next' | 'stop' | 'restart'): ReactNode =>
    takes(game, type) && (
      <Button
        type="button"
        data-primary={type === 'stop' ? undefined : ''}
        onClick={() => game.play({ type })}
      >
        {label}
      </Button>
    );
  return (
    <Row>
      {phase === 'ready' && button(text.start, 'start')}
      {phase === 'guessing' && field}
      {phase === 'between' && button(text.next, 'next')}
      {phase === 'between' && button(text.stop, 'stop')}
      {phase === 'over' && button(text.newGame, 'restart')}
    </Row>
  );
}
