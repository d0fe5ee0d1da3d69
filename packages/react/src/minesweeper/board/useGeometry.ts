import type { BoardView } from '@minado/core';
import { useGameState } from '../../game/useGameState.js';
import type { Geometry } from './geometry.js';

const geometryOf = ({ width, height, topology, shape, lives }: Geometry): Geometry => ({
  width,
  height,
  topology,
  shape,
  lives,
});

/** A kept game changes its geometry when another tab picks another level. */
export const useGeometry = (game: BoardView): Geometry => useGameState(game, geometryOf);
