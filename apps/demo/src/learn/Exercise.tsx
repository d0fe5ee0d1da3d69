import type { BoardSize } from '@minado/core';
import { Minesweeper, useGameState, useHint } from '@minado/react';
import { type ReactElement, type ReactNode, useEffect, useEffectEvent, useState } from 'react';
import { useLook } from '../shell/useLook.js';
import { coachedGame, type Mistake, type Verdict } from './coach.js';
import type { Task } from './lessons.js';
import { useLearnText } from './locales/en.js';

/** For these, the solver has a reason to show. */
const EXPLAINED: readonly Mistake[] = ['mine', 'safe', 'unproved', 'riskier'];

/** The height up to which the stylesheet puts the words beside the board. */
const SHORT_SCREEN = 480;

/** As large as the screen allows, between the classic size and twice that. */
function scaleFor({ width, height }: BoardSize): number {
  const across = 16 * Math.max(8, width) + 20;
  const fitting =
    innerHeight > SHORT_SCREEN
      ? (innerWidth - 28) / across
      : Math.min((innerWidth - 280) / across, (innerHeight - 105) / (16 * height + 63));
  return Math.max(1, Math.min(width > 9 ? 1.5 : 2, Math.floor(fitting * 8) / 8));
}

interface ExerciseProps {
  task: Task;
  instruction: string;
  onDone?(isFlawless: boolean): void;
  /** What to offer once it is done. */
  children: ReactNode;
}

function focusFirst(actions: HTMLElement | null): void {
  actions?.querySelector<HTMLElement>('a, button')?.focus();
}

/** The button that led here is gone. */
function focusBoard(board: HTMLElement | null): void {
  board?.querySelector<HTMLElement>('[tabindex="0"]')?.focus({ preventScroll: true });
}

/** One position to play. Give each task its own `key`. */
export function Exercise({ task, instruction, onDone, children }: ExerciseProps): ReactElement {
  const text = useLearnText();
  const [verdict, setVerdict] = useState<Verdict>();
  // It outlasts the face, which gives the same position again.
  const [hadHelp, setHadHelp] = useState(false);
  const [game] = useState(() => coachedGame(task, setVerdict));
  const { explain, dismiss, isAboutCell } = useHint(game);
  const isDone = verdict?.type === 'done' || verdict?.type === 'guessed';
  const isAssisted = useGameState(game, (state) => state.assisted);
  // A click on a number that lacks flags is no move, and its answer tells nothing.
  const hasErred = verdict?.type === 'wrong' && verdict.mistake !== 'too-few-flags';
  if ((hasErred || isAssisted) && !hadHelp) setHadHelp(true);

  const react = useEffectEvent((latest: Verdict): void => {
    if (isDone) onDone?.(!hadHelp);
    if (latest.type === 'wrong' && EXPLAINED.includes(latest.mistake)) explain(latest.cell);
    else dismiss();
  });
  useEffect(() => verdict && react(verdict), [verdict]);

  function remark(): string {
    if (verdict?.type === 'wrong') return text.mistakes[verdict.mistake];
    if (verdict?.type === 'guessed') return text.guessed(Math.round(100 * verdict.chance));
    if (verdict?.type === 'done') return text.done;
    return verdict && game.moves().length > 0 ? text.right : '';
  }
  // The remark has said what the cell is, so the card goes straight to the reason.
  const hints = { reveal: '', flag: '', uncertain: (percent: number) => text.risk(100 - percent) };
  const marked =
    verdict && 'cell' in verdict ? [{ ...verdict.cell, color: isDone ? '#0a0' : '#e00' }] : [];
  const said = remark();

  return (
    <>
      <p className="instruction" data-minado-clear="">
        {instruction}
      </p>
      <p
        className="remark"
        role="status"
        data-verdict={verdict?.type}
        data-minado-clear={said ? '' : undefined}
      >
        {said}
      </p>
      <Minesweeper
        {...useLook()}
        ref={focusBoard}
        game={game}
        labels={isAboutCell && verdict?.type === 'wrong' ? { hints } : undefined}
        scale={scaleFor(game.getState())}
        highlights={[...(task.highlights ?? []), ...marked]}
        probabilities={verdict?.type === 'guessed'}
        readOnly={isDone}
        flagSwitch={!isDone}
        hints={!isDone && task.goal !== 'chord'}
        clickToChord
      />
      {isDone && (
        <div className="row centred onward" ref={focusFirst}>
          {children}
        </div>
      )}
    </>
  );
}
