import { checkChoice, checkWholeNumber } from '../common/checks.js';
import { invalid } from '../common/errors.js';
import type { Point, Topology } from './graph.js';

/** A board's columns, rows and number of mines. */
export interface BoardSize {
  readonly width: number;
  readonly height: number;
  readonly mines: number;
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

export function checkSize({ width, height, mines }: BoardSize, topology: Topology): BoardSize {
  const cells = checkSide('width', width, topology) * checkSide('height', height, topology);
  checkWholeNumber('invalid-mines', `On a ${width}×${height} board, mines`, mines, 0, cells - 1);
  return { width, height, mines };
}

/** Checks a pair of coordinates, and returns the cell's index. */
export function checkCell(size: BoardSize, x: unknown, y: unknown): number {
  const column = checkWholeNumber('invalid-cell', 'x', x, 0, size.width - 1);
  return checkWholeNumber('invalid-cell', 'y', y, 0, size.height - 1) * size.width + column;
}

export function checkStart({ width, height }: BoardSize, start: Point): Point {
  if (typeof start !== 'object' || start === null) {
    throw invalid('invalid-cell', 'start', 'a cell such as { x: 0, y: 0 }', start);
  }
  return Object.freeze({
    x: checkWholeNumber('invalid-cell', 'start.x', start.x, 0, width - 1),
    y: checkWholeNumber('invalid-cell', 'start.y', start.y, 0, height - 1),
  });
}
