import type { MastermindGame, MastermindOptions } from '@minado/core/mastermind';
import { forwardRef, type ReactElement } from 'react';
import { useLoggedDealErrors } from '../common/useOwnGame.js';
import { Frame, type FrameProps } from './Frame.js';
import { useMastermind } from './useMastermind.js';

/** The props of `<Mastermind/>`. */
export interface MastermindProps extends MastermindOptions, FrameProps {
  /** A game that you own, from `useMastermind` or `createMastermind`. The options are then unused. */
  game?: MastermindGame | undefined;
}

/**
 * The whole game. It needs no props and no CSS import, and starts a new game only when one of the
 * game's options changes in value.
 */
export const Mastermind = forwardRef<HTMLDivElement, MastermindProps>(
  function Mastermind(props, ref): ReactElement {
    const { game, level, digits, colors, attempts, rule, seed, code, deal, ...frameProps } = props;
    const options = { level, digits, colors, attempts, rule, seed, code, deal };
    const ownGame = useMastermind(game ? {} : options);
    useLoggedDealErrors(ownGame);
    return <Frame {...frameProps} ref={ref} game={game ?? ownGame} />;
  },
);
