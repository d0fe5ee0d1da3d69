import type { CellState, Topology } from '@minado/core';
import { checkChoice, invalidProp } from '../../../ui/checks.js';
import type { Geometry } from '../geometry.js';

/** Row by row, with null where there is no cell. */
export type DiagramCells = (CellState | null)[][];

const STATES: Readonly<Record<string, CellState | null>> = {
  '.': 'covered',
  F: 'flag',
  '?': 'question',
  '*': 'mine',
  _: null,
};

export function readDiagram(
  rows: readonly string[],
  topology: Topology = 'square',
): { cells: DiagramCells; geometry: Geometry } {
  checkChoice('topology', ['square', 'torus', 'hex'], topology);
  if (!Array.isArray(rows) || typeof rows[0] !== 'string' || rows[0] === '')
    throw invalidProp('rows', "a list of rows such as ['.F1', '121']", rows);
  const width = rows[0].length;
  const cells = rows.map((row: string, y) => {
    if (typeof row !== 'string' || row.length !== width)
      throw invalidProp(`rows[${y}]`, `a string of ${width} characters, like the first row`, row);
    return [...row].map((symbol, x) => {
      const state = /[0-8]/.test(symbol) ? (Number(symbol) as CellState) : STATES[symbol];
      if (state !== undefined) return state;
      throw invalidProp(
        `Cell (${x}, ${y}) of rows`,
        'a digit from 0 to 8 or one of ".F?*_"',
        symbol,
      );
    });
  });
  const isShaped = rows.join('').includes('_');
  return {
    cells,
    geometry: { width, height: rows.length, topology, shape: isShaped ? rows : undefined },
  };
}
