import type { HangmanGame, HangmanOptions } from '@minado/core/hangman';
import { forwardRef, type ReactElement } from 'react';
import { useLoggedDealErrors } from '../common/useOwnGame.js';
import { Frame, type FrameProps } from './Frame.js';
import { useHangman } from './useHangman.js';

/** The props of `<Hangman/>`. */
export interface HangmanProps extends HangmanOptions, FrameProps {
  /** A game that you own, from `useHangman` or `createHangman`. The options are then unused. */
  game?: HangmanGame | undefined;
}

/**
 * The whole game. It needs no props and no CSS import, and starts anew only when an option changes
 * in value. `language` follows `locale` unless it is set.
 */
export const Hangman = forwardRef<HTMLDivElement, HangmanProps>(
  function Hangman(props, ref): ReactElement {
    const { game, level, language, words, seed, secret, deal, ...frameProps } = props;
    const spoken = language ?? (props.locale === 'pt-BR' ? 'pt-BR' : 'en');
    const ownGame = useHangman(game ? {} : { level, language: spoken, words, seed, secret, deal });
    useLoggedDealErrors(ownGame);
    return <Frame {...frameProps} ref={ref} game={game ?? ownGame} />;
  },
);
