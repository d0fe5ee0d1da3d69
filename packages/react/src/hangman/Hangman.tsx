import type { HangmanGame, HangmanOptions } from '@minado/core/hangman';
import { forwardRef, type ReactElement } from 'react';
import type { StorageOptions } from '../game/keeping/storage.js';
import { useOwnGame } from '../game/useOwnGame.js';
import { nearestLocale } from '../ui/labels.js';
import { Frame, type FrameProps } from './Frame.js';
import { useHangman } from './useHangman.js';

/** The props of `<Hangman/>`. */
export interface HangmanProps extends HangmanOptions, StorageOptions, FrameProps {
  /** A game that you own, from `useHangman` or `createHangman`. The options are then unused. */
  game?: HangmanGame | undefined;
}

const OPTIONS = ['level', 'language', 'words', 'seed', 'secret', 'deal'] as const;

/**
 * The whole game. It needs no props and no CSS import, and starts anew only when an option changes
 * in value. `language` follows `locale` unless it is set.
 */
export const Hangman = forwardRef<HTMLDivElement, HangmanProps>(
  function Hangman(props, ref): ReactElement {
    const language = nearestLocale(props.locale);
    const [game, frameProps] = useOwnGame(
      props.game ? props : { ...props, language: props.language ?? language },
      OPTIONS,
      useHangman,
    );
    return <Frame {...frameProps} ref={ref} game={game} />;
  },
);
