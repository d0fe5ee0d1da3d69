import type { MastermindEvent, MastermindView } from '@minado/core/mastermind';
import { forwardRef, type ReactElement, type ReactNode, useEffect, useId, useRef } from 'react';
import { useSteadyView } from '../game/identity.js';
import { useGameState } from '../game/useGameState.js';
import { isOver } from '../game/view.js';
import { Announcer } from '../ui/Announcer.js';
import { langOf, pickLabels } from '../ui/labels.js';
import { useLook } from '../ui/look.js';
import { PALETTE } from './art/palette.js';
import { BoardRoot } from './board/boardStyles.js';
import { Notice } from './board/Notice.js';
import { EntryRow, SecretRow, TurnRow, times, UnusedRow } from './board/rows.js';
import { describeEvent, describeTurn } from './describe.js';
import { useEntryFollower } from './entry/entry.js';
import { useKeptDraft } from './entry/useKeptDraft.js';
import { LABELS } from './labels.js';
import type { PartProps } from './partProps.js';

/** The props of `<GuessBoard/>`. */
export interface GuessBoardProps extends PartProps {
  /** The game, from `useMastermind` or `createMastermind`, or any other view of one. */
  game: MastermindView;
  /** Shown under the rows in place of the instructions, while there is nothing more urgent. */
  prompt?: ReactNode;
}

/** The covered code, the guesses made, and the row that takes the next. It is playable alone. */
export const GuessBoard = forwardRef<HTMLDivElement, GuessBoardProps>(
  function GuessBoard(props, ref): ReactElement {
    const { game, prompt, theme, scale, locale, labels, ...rest } = props;
    const look = useLook(props, ref, PALETTE);
    const text = pickLabels(LABELS, { locale, labels });
    const state = useGameState(game);
    const noticeId = useId();
    const { status, turns, digits, attemptsLeft } = state;
    const hasEnded = isOver(state);
    const rows = useRef<HTMLDivElement>(null);
    const steady = useSteadyView(game);
    useEntryFollower(steady);
    useKeptDraft(steady);

    // Keeps the open row in view, with no effect on the host's page.
    useEffect(() => {
      const entry = rows.current?.querySelector<HTMLElement>('.minado-entry');
      if (!rows.current || !entry) return;
      const overflow = entry.offsetTop + entry.offsetHeight * 1.1 - rows.current.clientHeight;
      rows.current.scrollTop = turns.length > 0 ? overflow : 0;
    }, [turns.length]);

    return (
      <BoardRoot lang={langOf(props)} {...rest} {...look} data-status={status}>
        <SecretRow {...{ state, text }} />
        <div ref={rows} className="minado-rows">
          {turns.length > 0 && (
            <ol aria-label={text.turns}>
              {turns.map((turn, index) => (
                <TurnRow
                  key={index}
                  number={index + 1}
                  words={describeTurn(turn, text)}
                  {...{ turn }}
                />
              ))}
            </ol>
          )}
          {/* One field serves every turn, so that a phone's keyboard stays open. */}
          {!hasEnded && <EntryRow {...{ game, text, noticeId }} />}
          {times(hasEnded ? 0 : attemptsLeft - 1, (index) => (
            <UnusedRow key={index} number={turns.length + index + 2} {...{ digits }} />
          ))}
        </div>
        <div className="minado-notice" id={noticeId}>
          <Notice {...{ game, text, prompt }} />
        </div>
        <Announcer game={game} describe={(event: MastermindEvent) => describeEvent(event, text)} />
      </BoardRoot>
    );
  },
);
