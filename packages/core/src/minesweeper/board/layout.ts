import { invalid, MinadoError } from '../../common/errors.js';
import { cellOf, type Point, type Topology } from './graph.js';
import { checkSize, type ShapedSize } from './limits.js';
import { checkRows, type Shape, shapeOf } from './rows.js';

/** A board as rows of text: `*` for a mine, `.` for a safe cell, and `_` for no cell. */
export type Layout = readonly string[];

export interface ParsedLayout extends ShapedSize {
  /** 1 for a mine and 0 for a safe cell, row by row. */
  readonly mineMap: Uint8Array;
}

/** With a `shape`, the layout may write a missing cell as a safe one. */
export function parseLayout(layout: Layout, topology: Topology, shape?: Shape): ParsedLayout {
  const { width, height } = checkRows('layout', layout, '*._', topology);
  const mineMap = new Uint8Array(width * height);
  let mines = 0;
  layout.forEach((row, y) => {
    for (let x = 0; x < width; x++) {
      if (row[x] === '.') continue;
      const shaped = shape?.[y]?.[x];
      if (shaped && (shaped === '_') !== (row[x] === '_')) {
        const allowed = shaped === '_' ? 'no mine' : 'a cell';
        throw invalid(
          'invalid-layout',
          `Layout cell (${x}, ${y})`,
          `${allowed}, as in the shape`,
          row[x],
        );
      }
      if (row[x] === '_') continue;
      mineMap[y * width + x] = 1;
      mines++;
    }
  });
  return {
    ...checkSize({ width, height, mines, shape: shapeOf(shape ?? layout) }, topology),
    mineMap,
  };
}

/** Checks that a layout or a shape has whichever measures were asked for. */
export function checkMeasures(
  name: string,
  found: Partial<ShapedSize>,
  asked: Partial<ShapedSize>,
): void {
  for (const measure of ['width', 'height', 'mines'] as const) {
    const wanted = asked[measure] ?? found[measure];
    if (found[measure] === undefined || wanted === found[measure]) continue;
    throw invalid(
      'invalid-layout',
      `The ${name}'s ${measure}`,
      `${wanted}, as the options say`,
      found[measure],
    );
  }
}

/** Checks that a layout has whichever measures were asked for, and a safe start. */
export function checkLayoutFits(
  layout: ParsedLayout,
  asked: Partial<ShapedSize>,
  start: Point | null,
): void {
  checkMeasures('layout', layout, asked);
  if (start && layout.mineMap[cellOf(layout.width, start)]) {
    throw new MinadoError(
      'invalid-layout',
      `start must be a safe cell, but the layout has a mine at (${start.x}, ${start.y}).`,
    );
  }
}

export function formatLayout(
  mineMap: Uint8Array,
  { width, shape }: Pick<ShapedSize, 'width' | 'shape'>,
): string[] {
  const rows: string[] = [];
  for (let first = 0; first < mineMap.length; first += width) {
    const blank = shape?.[rows.length];
    let row = '';
    for (let x = 0; x < width; x++) row += mineMap[first + x] ? '*' : (blank?.[x] ?? '.');
    rows.push(row);
  }
  return rows;
}
