import { MinadoError } from '../common/errors.js';
import type { Topology } from '../minesweeper/graph.js';

/** Seventy times the longest expert recording seen, which has every mouse movement. */
export const MAX_FILE_BYTES = 20_000_000;

export function cannotExport(format: string, what: string): MinadoError {
  return new MinadoError('cannot-export', `${format} cannot hold ${what}.`);
}

export function checkSquare(format: string, topology: Topology = 'square'): void {
  if (topology !== 'square') throw cannotExport(format, `a ${topology} board, only a square one`);
}
