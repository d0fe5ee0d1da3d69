import type { GameState } from '@minado/core';

/** All that decides where a board's cells lie, and how large its frame is. */
export type Geometry = Pick<GameState, 'width' | 'height' | 'topology' | 'shape' | 'lives'>;

export const CELL_SIZE = 16;
export const WELL_DEPTH = 3;
/** What the frame adds to the cells, in the game's pixels. */
export const FRAME_WIDTH = 20;
export const FRAME_HEIGHT = 63;
/** What a row of lives adds to that. */
export const LIVES_HEIGHT = 12;
/** A narrower board is centred in a frame of this many columns, so that the header fits. */
export const MIN_COLUMNS = 8;

export function hasCell({ width, height, shape }: Geometry, x: number, y: number): boolean {
  return x >= 0 && x < width && y >= 0 && y < height && shape?.[y]?.[x] !== '_';
}

/** A hex board's odd rows stick out by half a cell. */
export function columnsAcross({ width, height, topology }: Geometry): number {
  return topology === 'hex' && height > 1 ? width + 0.5 : width;
}

export function frameSize(geometry: Geometry): { width: number; height: number } {
  return {
    width: Math.max(MIN_COLUMNS, columnsAcross(geometry)) * CELL_SIZE + FRAME_WIDTH,
    height: geometry.height * CELL_SIZE + FRAME_HEIGHT + (geometry.lives ? LIVES_HEIGHT : 0),
  };
}
