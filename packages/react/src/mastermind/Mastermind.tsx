import type { MastermindGame, MastermindOptions } from '@minado/core/mastermind';
import { forwardRef, type ReactElement } from 'react';
import type { StorageOptions } from '../game/keeping/storage.js';
import { useOwnGame } from '../game/useOwnGame.js';
import { Frame, type FrameProps } from './Frame.js';
import { useMastermind } from './useMastermind.js';

/** The props of `<Mastermind/>`. */
export interface MastermindProps extends MastermindOptions, StorageOptions, FrameProps {
  /** A game that you own, from `useMastermind` or `createMastermind`. The options are then unused. */
  game?: MastermindGame | undefined;
}

const OPTIONS = ['level', 'digits', 'colors', 'attempts', 'rule', 'seed', 'code', 'deal'] as const;

/**
 * The whole game. It needs no props and no CSS import, and starts a new game only when one of the
 * game's options changes in value.
 */
export const Mastermind = forwardRef<HTMLDivElement, MastermindProps>(
  function Mastermind(props, ref): ReactElement {
    const [game, frameProps] = useOwnGame(props, OPTIONS, useMastermind);
    return <Frame {...frameProps} ref={ref} game={game} />;
  },
);
