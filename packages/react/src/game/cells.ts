import type { Point } from '@minado/core';

/** The cell that an event names by its index. */
export const pointOf = (width: number, cell: number): Point => ({
  x: cell % width,
  y: Math.floor(cell / width),
});
