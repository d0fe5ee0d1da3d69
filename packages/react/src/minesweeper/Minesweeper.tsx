import type { BoardView, Game, GameState, Move, Point } from '@minado/core';
import { forwardRef, type ReactElement, type ReactNode } from 'react';
import type { GameComponent, WithRef } from '../game/component.js';
import type { ServerOptions } from '../game/server/useServerGame.js';
import { type GameCallbacks, useGameCallbacks } from '../game/useGameCallbacks.js';
import { useOwnGame } from '../game/useOwnGame.js';
import { useSharedRef } from '../ui/hooks.js';
import { Frame, type FrameProps } from './frame/Frame.js';
import { loadedKeeping, type MinesweeperOptions, useMinesweeper } from './useMinesweeper.js';

/** How a game ended: its final state, and its time. */
export interface GameResult extends GameState {
  readonly status: 'won' | 'lost';
  /** Milliseconds from the first reveal to the last move. */
  readonly elapsed: number;
}

export interface BoardCallbacks<View>
  extends Omit<GameCallbacks<View, GameState, Move, GameResult>, 'onMove'> {
  /** Called after each entry in the game's log, even one that changed nothing, with the move, the state, the game and the cells that changed. */
  onMove?: ((move: Move, state: GameState, game: View, cells: Point[]) => void) | undefined;
}

/** The props of `<Minesweeper/>`. */
export interface MinesweeperProps<View extends BoardView = Game>
  extends MinesweeperOptions,
    ServerOptions,
    BoardCallbacks<View>,
    FrameProps {
  /** A game that you own, or any other view of one. The board options are then unused. */
  game?: View | undefined;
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
  'lives',
  'neighbourhood',
  'rescue',
  'forgiving',
] as const;

/** The host's game or else one made from the options, and the other props. */
export function useGameOf(
  props: MinesweeperProps<BoardView>,
): [BoardView, FrameProps & BoardCallbacks<BoardView>] {
  return useOwnGame(props, OPTIONS, useMinesweeper);
}

/**
 * The whole game. It needs no props and no CSS import, and starts a new game only when an option
 * that chooses the board changes in value.
 */
export const Minesweeper = forwardRef<HTMLDivElement, MinesweeperProps<BoardView>>(
  function Minesweeper(props, ref): ReactElement {
    const [game, others] = useGameOf(props);
    const { onStart, onMove, onEnd, ...frameProps } = others;
    const rootRef = useSharedRef(ref);
    useGameCallbacks(game, props, (state, { time }) => ({ ...state, elapsed: time }));
    const KeptScroll = !(props.game ?? props.server) && loadedKeeping()?.KeptScroll;
    return (
      <>
        <Frame {...frameProps} ref={rootRef} game={game} />
        {KeptScroll && <KeptScroll {...props} game={game} root={rootRef} />}
      </>
    );
  },
) as (<View extends BoardView = Game>(props: WithRef<MinesweeperProps<View>>) => ReactNode) &
  GameComponent<MinesweeperProps>;
