import { useGameState } from '@minado/react';
import { Hangman } from '@minado/react/hangman';
import { type ReactElement, useEffect } from 'react';
import { Link } from 'wouter';
import { useCommonText } from '../common/locales/en.js';
import { useRankingText } from '../ranking/locales/en.js';
import { RankedNote, RankedOffer, UnrankedNote } from '../ranking/RankedNote.js';
import { RankedSwitch } from '../ranking/RankedSwitch.js';
import { Button } from '../shell/Button.js';
import { Choice } from '../shell/controls.js';
import { confirm } from '../shell/Dialog.js';
import { WORD_GAME_LEVELS } from '../shell/settings.js';
import { MatchEnd } from '../shell/signing.js';
import { useLook } from '../shell/useLook.js';
import type { HangmanSession } from './game.js';
import { useHangmanText } from './locales/en.js';
import { hangmanScores } from './scores.js';
import { useArrivalFocus } from './useArrivalFocus.js';
import { useOwnList, usePreferences } from './words.js';

function Setup(): ReactElement {
  const text = useHangmanText();
  const { levels } = useCommonText();
  const { level, usesOwnList } = usePreferences();
  const list = useOwnList();
  return (
    <div className="hangman-setup">
      <div className="row">
        <Choice
          label={text.level}
          value={level}
          choices={WORD_GAME_LEVELS}
          nameOf={(choice) => levels[choice]}
          onChange={(choice) => usePreferences.change({ level: choice })}
        />
        <Link className="button" to="/hangman/words">
          {text.list.change}
        </Link>
      </div>
      {usesOwnList && list ? (
        <p className="free-text">
          <span>{`${text.list.summary(list.name || text.list.pasted, list.words.length)}. `}</span>
          <span>{text.levelShows[level]}</span>
        </p>
      ) : (
        <p>{text.levelRules[level]}</p>
      )}
    </div>
  );
}

export function PlayScreen({ session }: { session: HangmanSession }): ReactElement {
  const text = useHangmanText();
  const { giveUpWarning } = useRankingText();
  const { id, view: game } = session;
  const state = useGameState(game);
  const { status, answer, ending, wordNumber, standard, refuses, points, server } = state;
  const restart = (): void => game.play({ type: 'restart' });
  const giveUp = (): void =>
    server ? confirm(text.giveUp, giveUpWarning, restart) : session.askFirst(restart);
  const { picture } = usePreferences();
  const root = useArrivalFocus<HTMLDivElement>();
  // The name form scrolls a short screen down, and the next match needs its top again.
  useEffect(() => {
    root.current?.closest('.page-content')?.scrollTo(0, 0);
  }, [root, wordNumber]);

  return (
    <>
      {wordNumber === 0 && <Setup />}
      <Hangman {...useLook()} ref={root} {...{ game, picture }} />
      {server && <RankedNote state={state} />}
      {game === session.game && !ending && <UnrankedNote isStandard={standard} />}
      {ending && !server && (
        <MatchEnd key={id} list={hangmanScores} {...{ id, text }}>
          <p>{text.total(points)}</p>
          {status === 'won' && standard && <RankedOffer onOn={restart} />}
        </MatchEnd>
      )}
      <div className="row spread">
        <Link className="button" to="/hangman">
          {text.menu}
        </Link>
        <RankedSwitch isShort />
        {status === 'playing' && (answer === null || refuses?.includes('stop')) ? (
          <Button onClick={giveUp}>{text.giveUp}</Button>
        ) : (
          <Link className="button" to="/hangman/scores">
            {text.scores}
          </Link>
        )}
      </div>
    </>
  );
}
