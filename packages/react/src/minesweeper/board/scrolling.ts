// These scroll the board, and never the host's page, as `scrollIntoView` would.
import type { Point } from '@minado/core';
import type { Geometry } from './geometry.js';

function scrollToward(grid: HTMLElement, cell: Point, geometry: Geometry, slack: number): void {
  const scroller = grid.parentElement as HTMLElement;
  const follow = (at: number, offset: number, length: number): number =>
    Math.abs(at - offset - length / 2) > length * slack ? at - length / 2 : offset;
  const x = ((cell.x + 0.5) / geometry.width) * grid.offsetWidth;
  const y = ((cell.y + 0.5) / geometry.height) * grid.offsetHeight;
  scroller.scrollLeft = follow(x, scroller.scrollLeft, scroller.clientWidth);
  scroller.scrollTop = follow(y, scroller.scrollTop, scroller.clientHeight);
}

export function centreOn(grid: HTMLElement, cell: Point, geometry: Geometry): void {
  scrollToward(grid, cell, geometry, 0);
}

/** Leaves the board where it is unless the cell is at the edge of the view, or beyond it. */
export function keepInView(grid: HTMLElement, cell: Point, geometry: Geometry): void {
  scrollToward(grid, cell, geometry, 0.45);
}
