// One notation serves shapes, layouts and positions: `.` covered, `*` a mine, a digit open, `F` a
// flag, `?` a question mark, and `_` no cell.
import { invalid } from '../../common/errors.js';
import type { Topology } from './graph.js';
import { checkSide } from './limits.js';

/** A board's outline as rows of text: `.` for a cell, and `_` for none. */
export type Shape = readonly string[];

/** Checks that rows are equally long and have only the given symbols, and returns their size. */
export function checkRows(
  name: 'layout' | 'shape' | 'position',
  rows: readonly string[],
  symbols: string,
  topology: Topology,
): { width: number; height: number } {
  const code = name === 'position' ? 'invalid-position' : 'invalid-layout';
  const title = name[0]!.toUpperCase() + name.slice(1);
  if (!Array.isArray(rows))
    throw invalid(code, name, 'an array of rows such as ["...", "..."]', rows);
  const height = checkSide(`${name}.length`, rows.length, topology);
  const stranger = new RegExp(`[^${symbols}]`);
  let width = 0;
  for (let y = 0; y < height; y++) {
    const row: unknown = rows[y];
    if (typeof row !== 'string') throw invalid(code, `${title} row ${y}`, 'a string', row);
    width ||= checkSide(`${name}[0].length`, row.length, topology);
    if (row.length !== width)
      throw invalid(code, `The length of ${name} row ${y}`, `${width}, like row 0`, row.length);
    const x = row.search(stranger);
    if (x >= 0) throw invalid(code, `${title} cell (${x}, ${y})`, `one of "${symbols}"`, row[x]);
  }
  return { width, height };
}

/** The outline of any rows, or nothing if they are a whole rectangle. */
export function shapeOf(rows: readonly string[]): Shape | undefined {
  if (!rows.some((row) => row.includes('_'))) return undefined;
  return Object.freeze(rows.map((row) => row.replace(/[^_]/g, '.')));
}
