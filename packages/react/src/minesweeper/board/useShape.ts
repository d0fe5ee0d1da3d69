import type { BoardView } from '@minado/core';
import { useGameState } from '../../game/useGameState.js';
import type { Shape } from './geometry.js';

const shapeOf = ({ width, height, topology, shape }: Shape): Shape => ({
  width,
  height,
  topology,
  shape,
});

/** A kept game changes shape when another tab picks another level. */
export const useShape = (game: BoardView): Shape => useGameState(game, shapeOf);
