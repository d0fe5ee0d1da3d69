import type { Game } from '@minado/core';
import { forwardRef, type ReactElement } from 'react';
import { useLoggedDealErrors } from '../common/useOwnGame.js';
import { Frame, type FrameProps } from './Frame.js';
import { type MinesweeperOptions, useMinesweeper } from './hooks/useMinesweeper.js';

/** The props of `<Minesweeper/>`. */
export interface MinesweeperProps extends MinesweeperOptions, FrameProps {
  /** A game that you own, from `useMinesweeper` or `createGame`. The board options are then unused. */
  game?: Game | undefined;
}

/**
 * The whole game. It needs no props and no CSS import, and starts a new game only when an option
 * that chooses the board changes in value.
 */
export const Minesweeper = forwardRef<HTMLDivElement, MinesweeperProps>(
  function Minesweeper(props, ref): ReactElement {
    const { level, width, height, mines, seed, layout, start, topology, ...others } = props;
    const { game, firstClick, questionMarks, deal, now, noGuess, ...frameProps } = others;
    const ownGame = useMinesweeper(game ? {} : props);
    useLoggedDealErrors(ownGame);
    return <Frame {...frameProps} ref={ref} game={game ?? ownGame} />;
  },
);
