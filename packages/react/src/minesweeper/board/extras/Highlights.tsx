import type { Point } from '@minado/core';
import type { CSSProperties, ReactElement } from 'react';
import { styled } from 'styled-components';
import { invalidProp } from '../../../ui/checks.js';
import { px, RESET } from '../../../ui/css.js';
import { isColor } from '../../../ui/resolveTheme.js';
import { CELL_SIZE, type Geometry, hasCell } from '../geometry.js';

/** A cell to draw attention to. */
export interface Highlight extends Point {
  /** Any CSS colour. Default: amber. */
  readonly color?: string | undefined;
}

export interface HighlightProps {
  /** Cells to outline and tint, each as `{ x, y, color }`. */
  highlights?: readonly Highlight[] | undefined;
}

/** Lies over the grid and scrolls with it. Each child covers one cell, and never reaches past it. */
export const CellLayer = styled.div.withConfig({ componentId: 'minado-cell-layer' })`
  ${RESET}
  position: absolute;
  top: 0;
  left: 0;
  pointer-events: none;
  & > div { ${RESET} position: absolute; width: ${px(CELL_SIZE)}; height: ${px(CELL_SIZE)}; }
  & > [data-highlight] {
    border: ${px(1.5)} solid;
    background: color-mix(in srgb, currentColor 30%, transparent);
    box-shadow: inset 0 0 0 1px #0008;
    color: #ffb300;
  }
`;

export function placeOf({ topology }: Geometry, { x, y }: Point): CSSProperties {
  const shift = topology === 'hex' ? (y % 2) / 2 : 0;
  return { left: px((x + shift) * CELL_SIZE), top: px(y * CELL_SIZE) };
}

export function checkHighlights(
  highlights: readonly Highlight[],
  isCell: (cell: Point) => boolean,
): void {
  if (!Array.isArray(highlights)) throw invalidProp('highlights', 'a list of { x, y }', highlights);
  highlights.forEach((each: Highlight, place) => {
    if (!Number.isInteger(each?.x) || !Number.isInteger(each.y) || !isCell(each))
      throw invalidProp(`highlights[${place}]`, 'a cell of the board', `(${each?.x}, ${each?.y})`);
    if (each.color !== undefined && !isColor(each.color))
      throw invalidProp(`highlights[${place}].color`, 'a CSS colour', each.color);
  });
}

export function Highlights({
  geometry,
  highlights = [],
}: HighlightProps & { geometry: Geometry }): ReactElement {
  // A player can pick a smaller board than the host had in mind.
  checkHighlights(highlights, () => true);
  return (
    <CellLayer aria-hidden>
      {highlights
        .filter(({ x, y }) => hasCell(geometry, x, y))
        .map(({ x, y, color }) => (
          <div
            key={`${x},${y} ${color}`}
            data-highlight={`${x},${y}`}
            style={{ ...placeOf(geometry, { x, y }), color }}
          />
        ))}
    </CellLayer>
  );
}
