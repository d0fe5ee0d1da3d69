import type { BoardView } from '@minado/core';
import { useGameState } from '../../game/useGameState.js';
import type { Shape } from './geometry.js';

const shapeOf = ({ width, height, topology, shape, lives }: Shape): Shape => ({
  width,
  height,
  topology,
  shape,
  lives,
});

/** A kept game changes shape when another tab picks another level. */
export const useShape = (game: BoardView): Shape => useGameState(game, shapeOf);
