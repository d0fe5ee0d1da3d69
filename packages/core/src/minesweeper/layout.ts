import { invalid, MinadoError } from '../common/errors.js';
import { cellOf, type Point, type Topology } from './graph.js';
import { type BoardSize, checkSide, checkSize } from './limits.js';

/** A board as rows of text: `*` for a mine and `.` for a safe cell. */
export type Layout = readonly string[];

export interface ParsedLayout extends BoardSize {
  /** 1 for a mine and 0 for a safe cell, row by row. */
  readonly mineMap: Uint8Array;
}

export function parseLayout(layout: Layout, topology: Topology): ParsedLayout {
  if (!Array.isArray(layout)) {
    throw invalid('invalid-layout', 'layout', 'an array of rows such as ["*..", "..."]', layout);
  }
  const height = checkSide('layout.length', layout.length, topology);
  const width = checkSide('layout[0].length', rowAt(layout, 0).length, topology);
  const mineMap = new Uint8Array(width * height);
  let mines = 0;

  for (let y = 0; y < height; y++) {
    const row = rowAt(layout, y);
    if (row.length !== width) {
      throw invalid(
        'invalid-layout',
        `The length of layout row ${y}`,
        `${width}, like row 0`,
        row.length,
      );
    }
    for (let x = 0; x < width; x++) {
      if (row[x] === '.') continue;
      if (row[x] !== '*') {
        throw invalid('invalid-layout', `Layout cell (${x}, ${y})`, '"*" or "."', row[x]);
      }
      mineMap[y * width + x] = 1;
      mines++;
    }
  }
  return { ...checkSize({ width, height, mines }, topology), mineMap };
}

function rowAt(layout: Layout, y: number): string {
  const row = layout[y];
  if (typeof row === 'string') return row;
  throw invalid('invalid-layout', `Layout row ${y}`, 'a string of "*" and "."', row);
}

/** Checks that a layout has whichever measures were asked for, and a safe start. */
export function checkLayoutFits(
  layout: ParsedLayout,
  asked: Partial<BoardSize>,
  start: Point | null,
): void {
  for (const measure of ['width', 'height', 'mines'] as const) {
    if (asked[measure] !== undefined && asked[measure] !== layout[measure]) {
      throw invalid(
        'invalid-layout',
        `The layout's ${measure}`,
        `${asked[measure]}, as the options say`,
        layout[measure],
      );
    }
  }
  if (start && layout.mineMap[cellOf(layout.width, start)]) {
    throw new MinadoError(
      'invalid-layout',
      `start must be a safe cell, but the layout has a mine at (${start.x}, ${start.y}).`,
    );
  }
}

export function formatLayout(mineMap: Uint8Array, width: number): string[] {
  const rows: string[] = [];
  for (let first = 0; first < mineMap.length; first += width) {
    let row = '';
    for (let x = 0; x < width; x++) row += mineMap[first + x] ? '*' : '.';
    rows.push(row);
  }
  return rows;
}
