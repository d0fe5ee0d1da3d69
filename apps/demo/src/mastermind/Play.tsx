import { createMastermind, type MastermindOptions } from '@minado/core/mastermind';
import { useGameState } from '@minado/react';
import { Mastermind } from '@minado/react/mastermind';
import { type ReactElement, useEffect, useRef } from 'react';
import { Link } from 'wouter';
import { useRankingText } from '../ranking/locales/en.js';
import { RankedNote, RankedOffer, UnrankedNote } from '../ranking/RankedNote.js';
import { RankedSwitch } from '../ranking/RankedSwitch.js';
import { Choice } from '../shell/controls.js';
import { confirm, showDialog } from '../shell/Dialog.js';
import { MatchEnd } from '../shell/signing.js';
import { useLook } from '../shell/useLook.js';
import { CustomDialog } from './CustomDialog.js';
import { DownloadButton } from './DownloadButton.js';
import { useMastermindSession } from './game.js';
import { useMastermindText } from './locales/en.js';
import { FEEDBACK_RULES, MASTERMIND_LEVELS, mastermindMatches } from './matches.js';

export function Play(): ReactElement {
  const text = useMastermindText();
  const ranked = useRankingText();
  const { id, game, view, begin, askFirst } = useMastermindSession();
  const state = useGameState(view);
  const { level, digits, colors, attempts, rule, assisted, standard, status, code, server } = state;
  const size = { digits, colors, attempts };
  const board = useRef<HTMLDivElement>(null);

  // So that typing works at once, on arrival and in each new game.
  useEffect(() => {
    board.current?.focus({ preventScroll: true });
    board.current?.closest('.page-content')?.scrollTo(0, 0);
  }, [id, server?.id]);

  function start(options: MastermindOptions): void {
    const proceed = (): void => {
      if (server && status !== 'ready') view.play({ type: 'restart' });
      begin(createMastermind(options));
    };
    if (server && status === 'playing') confirm(ranked.giveUp, ranked.giveUpWarning, proceed);
    else askFirst(proceed);
  }

  return (
    <div className="mastermind-play">
      <div className="mastermind-choice">
        <Choice
          label={text.level}
          value={level}
          choices={MASTERMIND_LEVELS}
          nameOf={(choice) => text.levels[choice]}
          onChange={(choice) =>
            choice === 'custom'
              ? showDialog(
                  <CustomDialog size={size} onPlay={(chosen) => start({ ...chosen, rule })} />,
                )
              : start({ level: choice, rule })
          }
        />
      </div>
      <Mastermind ref={board} game={view} {...useLook()} />
      <div className="mastermind-side">
        {server && <RankedNote state={state} />}
        {view === game && code === null && <UnrankedNote isStandard={standard} />}
        {code !== null && !server && (
          <MatchEnd key={id} list={mastermindMatches} id={id} text={text.end}>
            <p className="mastermind-outcome">
              {text.end.outcome(status === 'won', [...code].join(' '))}
            </p>
            {assisted && <p>{text.end.assisted}</p>}
            {status === 'won' && standard && !assisted && <RankedOffer onOn={game.restart} />}
            <DownloadButton level={level} />
          </MatchEnd>
        )}
        <RankedSwitch />
        <div className="mastermind-choice">
          <h2>{text.rule}</h2>
          <Choice
            label={text.rule}
            value={rule}
            choices={FEEDBACK_RULES}
            nameOf={(choice) => text.rules[choice]}
            onChange={(choice) => choice !== rule && start({ ...size, rule: choice })}
          />
          <p>{text.ruleHelp[rule]}</p>
        </div>
        <Link className="button" href={`/mastermind/history/${level}`}>
          {text.history.title}
        </Link>
      </div>
    </div>
  );
}
