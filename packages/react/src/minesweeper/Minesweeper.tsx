import type { BoardView, Game, GameState, Move } from '@minado/core';
import { forwardRef, type ReactElement, type ReactNode } from 'react';
import type { GameComponent, WithRef } from '../game/component.js';
import { type GameCallbacks, useGameCallbacks } from '../game/useGameCallbacks.js';
import { useOwnGame } from '../game/useOwnGame.js';
import { useSharedRef } from '../ui/hooks.js';
import { Frame, type FrameProps } from './frame/Frame.js';
import { loadedKeeping, type MinesweeperOptions, useMinesweeper } from './useMinesweeper.js';
import { usePauseWhenHidden } from './usePauseWhenHidden.js';

/** How a game ended: its final state, and its time. */
export interface GameResult extends GameState {
  readonly status: 'won' | 'lost';
  /** Milliseconds from the first reveal to the last move. */
  readonly elapsed: number;
}

/** The props of `<Minesweeper/>`. */
export interface MinesweeperProps<View extends BoardView = Game>
  extends MinesweeperOptions,
    GameCallbacks<View, GameState, Move, GameResult>,
    FrameProps {
  /** A game that you own, or any other view of one. The board options are then unused. */
  game?: View | undefined;
  /** Pauses the game, and covers the board, while the page is hidden. Default: false. */
  pauseWhenHidden?: boolean | undefined;
}

const OPTIONS = [
  'level',
  'width',
  'height',
  'mines',
  'seed',
  'shape',
  'layout',
  'position',
  'start',
  'topology',
  'firstClick',
  'questionMarks',
  'deal',
  'now',
  'noGuess',
  'difficulty',
] as const;

/**
 * The whole game. It needs no props and no CSS import, and starts a new game only when an option
 * that chooses the board changes in value.
 */
export const Minesweeper = forwardRef<HTMLDivElement, MinesweeperProps<BoardView>>(
  function Minesweeper(props, ref): ReactElement {
    const [game, others] = useOwnGame(props, OPTIONS, useMinesweeper);
    const { onStart, onMove, onEnd, pauseWhenHidden, ...frameProps } = others;
    const rootRef = useSharedRef(ref);
    useGameCallbacks(game, props, (state, { time }) => ({ ...state, elapsed: time }));
    usePauseWhenHidden(game, pauseWhenHidden, rootRef);
    const KeptScroll = !props.game && loadedKeeping()?.KeptScroll;
    return (
      <>
        <Frame {...frameProps} ref={rootRef} game={game} />
        {KeptScroll && <KeptScroll {...props} game={game} root={rootRef} />}
      </>
    );
  },
) as (<View extends BoardView = Game>(props: WithRef<MinesweeperProps<View>>) => ReactNode) &
  GameComponent<MinesweeperProps>;
