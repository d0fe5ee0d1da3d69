import type { MastermindOptions } from '@minado/core/mastermind';
import { useGameState } from '@minado/react';
import { Mastermind } from '@minado/react/mastermind';
import { type MouseEvent, type ReactElement, useEffect, useRef, useState } from 'react';
import { Link } from 'wouter';
import { Choice } from '../desktop/Choice.js';
import { Dialog } from '../desktop/Dialog.js';
import { useLook } from '../desktop/useLook.js';
import { RankedNote } from '../ranking/RankedNote.js';
import { showDialog } from '../stores/dialog.js';
import { playMastermind, useMastermindStore } from '../stores/mastermind.js';
import { FEEDBACK_RULES, MASTERMIND_LEVELS } from '../stores/mastermindMatches.js';
import { metaOf } from '../stores/tickets.js';
import { CustomDialog } from './CustomDialog.js';
import { MatchEnd } from './MatchEnd.js';
import { useMastermindText } from './text.js';

type Question = { about: 'custom' } | { about: 'abandon'; next: MastermindOptions };

export function Play(): ReactElement {
  const text = useMastermindText();
  const { game, id: matchId, endedAt } = useMastermindStore();
  const { status, level, digits, colors, attempts, rule, assisted, standard } = useGameState(game);
  const meta = metaOf(game);
  const size = { digits, colors, attempts };
  const [question, setQuestion] = useState<Question | null>(null);
  const board = useRef<HTMLDivElement>(null);

  // So that typing works at once: on arrival, in a new game, and after a dialog.
  useEffect(() => {
    if (game && !question) board.current?.focus({ preventScroll: true });
  }, [game, question]);

  const start = (next: MastermindOptions): void => {
    playMastermind(next);
    setQuestion(null);
    board.current?.parentElement?.scrollTo(0, 0);
  };
  const askToStart = (next: MastermindOptions): void =>
    status === 'playing' ? setQuestion({ about: 'abandon', next }) : start(next);
  const warnBeforeHint = (event: MouseEvent): void => {
    const hint = (event.target as Element).closest<HTMLElement>('[data-action="hint"]');
    if (!hint || !meta.ticketId || game.getState().assisted) return;
    event.stopPropagation();
    const proceed = (): void => {
      game.assist();
      hint.click();
    };
    showDialog({ name: 'unrank', proceed });
  };
  const close = (): void => setQuestion(null);

  return (
    <>
      <div className="mastermind-choice">
        <Choice
          label={text.level}
          value={level}
          choices={MASTERMIND_LEVELS}
          nameOf={(choice) => text.levels[choice]}
          onChange={(choice) =>
            choice === 'custom'
              ? setQuestion({ about: 'custom' })
              : askToStart({ level: choice, rule })
          }
        />
      </div>
      <Mastermind ref={board} game={game} {...useLook()} onClickCapture={warnBeforeHint} />
      {endedAt === null && <RankedNote meta={meta} isSpoiled={assisted} isStandard={standard} />}
      {matchId !== null && endedAt !== null && (
        <MatchEnd key={matchId} matchId={matchId} meta={meta} />
      )}
      <div className="mastermind-choice">
        <h2>{text.rule}</h2>
        <Choice
          label={text.rule}
          value={rule}
          choices={FEEDBACK_RULES}
          nameOf={(choice) => text.rules[choice]}
          onChange={(choice) => choice !== rule && askToStart({ ...size, rule: choice })}
        />
        <p>{text.ruleHelp[rule]}</p>
      </div>
      <Link className="button" href={`/mastermind/history/${level}`}>
        {text.history.title}
      </Link>

      {question?.about === 'custom' && (
        <CustomDialog
          size={size}
          onClose={close}
          onPlay={(chosen) => askToStart({ ...chosen, rule })}
        />
      )}
      {question?.about === 'abandon' && (
        <Dialog
          title={text.abandon.title}
          onClose={close}
          onSubmit={() => start(question.next)}
          canCancel
        >
          <p>{text.abandon.question}</p>
        </Dialog>
      )}
    </>
  );
}
