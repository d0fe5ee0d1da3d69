import type { HangmanView } from '@minado/core/hangman';
import { useGameState } from '@minado/react';
import { Balloons, Gallows, Word } from '@minado/react/hangman';
import type { ReactElement } from 'react';
import { Link } from 'wouter';
import { RankedSwitch } from '../ranking/RankedSwitch.js';
import { useText } from '../shell/locales/en.js';
import { useLook } from '../shell/useLook.js';
import { useHangmanText } from './locales/en.js';
import { useArrivalFocus } from './useArrivalFocus.js';
import { usePreferences } from './words.js';

export function MenuScreen({ game }: { game: HangmanView }): ReactElement {
  const text = useHangmanText();
  const title = useText().pages.hangman;
  const look = useLook();
  const { status } = useGameState(game);
  const Picture = usePreferences().picture === 'balloons' ? Balloons : Gallows;
  const first = useArrivalFocus<HTMLAnchorElement>();

  return (
    <div className="hangman-menu">
      <Picture {...look} freed aria-hidden />
      <Word {...look} pattern={[...title.toUpperCase()]} aria-hidden />
      <nav aria-label={text.menu}>
        <Link
          ref={first}
          className="button"
          to="/hangman/play"
          onClick={() => (status === 'won' || status === 'lost') && game.play({ type: 'restart' })}
        >
          {status === 'playing' ? text.resume : text.play}
        </Link>
        <Link className="button" to="/hangman/scores">
          {text.scores}
        </Link>
        <Link className="button" to="/hangman/words">
          {text.list.change}
        </Link>
        <Link className="button" to="/desktop">
          {text.leave}
        </Link>
      </nav>
      <RankedSwitch />
      <p>{text.rules}</p>
      <p className="detail">{text.credit}</p>
    </div>
  );
}
