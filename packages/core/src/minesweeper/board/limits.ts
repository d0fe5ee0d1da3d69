import { checkChoice, checkWholeNumber } from '../../common/checks.js';
import { invalid, MinadoError } from '../../common/errors.js';
import type { Point, Topology } from './graph.js';
import type { Shape } from './rows.js';

/** A board's columns, rows and number of mines. */
export interface BoardSize {
  readonly width: number;
  readonly height: number;
  readonly mines: number;
}

export interface ShapedSize extends BoardSize {
  /** The board's outline, with `_` where it has no cell. A whole rectangle has none. */
  readonly shape?: Shape | undefined;
}

const MAX_SIDE = 1000;
/** On a smaller torus, a cell would meet the same neighbour twice. */
const MIN_TORUS_SIDE = 3;

export function checkTopology(topology: Topology = 'square'): Topology {
  return checkChoice('topology', topology, ['square', 'torus', 'hex']);
}

export function checkSide(name: string, side: unknown, topology: Topology): number {
  return topology === 'torus'
    ? checkWholeNumber('invalid-size', `On a torus, ${name}`, side, MIN_TORUS_SIDE, MAX_SIDE)
    : checkWholeNumber('invalid-size', name, side, 1, MAX_SIDE);
}

export function countCells({ width, height, shape }: Omit<ShapedSize, 'mines'>): number {
  return shape ? shape.join('').replaceAll('_', '').length : width * height;
}

export function checkSize(size: ShapedSize, topology: Topology): ShapedSize {
  const { width, height, mines, shape } = size;
  checkSide('width', width, topology);
  checkSide('height', height, topology);
  const cells = countCells(size);
  if (cells === 0) throw new MinadoError('invalid-layout', 'A board needs at least one cell.');
  const board = shape ? `board of ${cells} cells` : `${width}×${height} board`;
  checkWholeNumber('invalid-mines', `On a ${board}, mines`, mines, 0, cells - 1);
  return { width, height, mines, ...(shape && { shape }) };
}

/** Checks a pair of coordinates, and returns the cell's index. */
export function checkCell(size: ShapedSize, x: unknown, y: unknown, prefix = ''): number {
  const column = checkWholeNumber('invalid-cell', `${prefix}x`, x, 0, size.width - 1);
  const row = checkWholeNumber('invalid-cell', `${prefix}y`, y, 0, size.height - 1);
  if (size.shape?.[row]?.[column] === '_')
    throw new MinadoError('invalid-cell', `The board's shape has no cell at (${x}, ${y}).`);
  return row * size.width + column;
}

export function checkStart(size: ShapedSize, start: Point): Point {
  if (typeof start !== 'object' || start === null) {
    throw invalid('invalid-cell', 'start', 'a cell such as { x: 0, y: 0 }', start);
  }
  checkCell(size, start.x, start.y, 'start.');
  return Object.freeze({ x: start.x, y: start.y });
}
