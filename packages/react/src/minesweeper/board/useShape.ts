import type { BoardView } from '@minado/core';
import { useGameState } from '../../game/useGameState.js';
import type { Shape } from './geometry.js';

/** A kept game changes shape when another tab picks another level. */
export function useShape(game: BoardView): Shape {
  useGameState(game, ({ width, height, topology }) => `${width} ${height} ${topology}`);
  useGameState(game, (state) => state.shape);
  return game.getState();
}
