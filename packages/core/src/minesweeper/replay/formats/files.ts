import { MinadoError } from '../../../common/errors.js';
import type { GameState } from '../../types.js';

/** Seventy times the longest expert recording seen, which has every mouse movement. */
export const MAX_FILE_BYTES = 20_000_000;

export function cannotExport(format: string, what: string): MinadoError {
  return new MinadoError('cannot-export', `${format} cannot hold ${what}.`);
}

/** Other programs know only whole rectangles of squares. */
export function checkClassic(
  format: string,
  { topology, shape, neighbourhood }: Pick<GameState, 'topology' | 'shape' | 'neighbourhood'>,
): void {
  if (shape) throw cannotExport(format, 'a board with missing cells');
  if (neighbourhood) throw cannotExport(format, 'a board with another neighbourhood');
  if (topology !== 'square') throw cannotExport(format, `a ${topology} board, only a square one`);
}

const MAX_SIDE = 255;
const LONGEST_NAME = 100;

export function checkSides(format: string, width: number, height: number): void {
  if (Math.max(width, height) > MAX_SIDE)
    throw cannotExport(format, `a ${width}×${height} board, only sides up to ${MAX_SIDE}`);
}

export function notWhole(kind: string, reason: string): MinadoError {
  return new MinadoError('invalid-file', `This is not a whole ${kind}: ${reason}.`);
}

/** Its `cause` has the variant's name, for a host that words the message itself. */
export function unknownVariant(format: string, variant: string): MinadoError {
  const message = `This ${format} recording uses rules that Minado does not have: ${variant}.`;
  return new MinadoError('unknown-file', message, { cause: { variant } });
}

/** A name from any program, as one line with no control characters. */
export function plainName(text = ''): string {
  const line = text.replace(/[\p{Cc}\u202a-\u202e\u2066-\u2069\s]+/gu, ' ').trim();
  return [...line.slice(0, 2 * LONGEST_NAME)].slice(0, LONGEST_NAME).join('');
}
