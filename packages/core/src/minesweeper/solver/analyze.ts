import { checkWholeNumber } from '../../common/checks.js';
import { DEFAULT_STEPS } from './odds.js';
import { type Position, readPosition, weighPosition } from './position.js';

/** The chance of a mine in every cell. */
export interface Analysis {
  /** Row by row, with 0 for open cells. A covered cell has 0 or 1 only where that is proved. */
  readonly probabilities: number[];
  /** False if the step budget ran out, and some of them are estimates. */
  readonly exact: boolean;
}

/**
 * Each cell's chance of a mine, over all boards that fit the numbers and the total of mines.
 * `steps` bounds the work, and so the time and memory. Throws if no board fits.
 */
export function analyze(
  position: Position,
  { steps = DEFAULT_STEPS }: { steps?: number } = {},
): Analysis {
  checkWholeNumber('invalid-option', 'steps', steps, 0, 10 * DEFAULT_STEPS);
  const { chances, exact } = weighPosition(readPosition(position), steps);
  const probabilities: number[] = [];
  for (let cell = 0; cell < chances.length; cell++) probabilities.push(chances[cell]!);
  return { probabilities, exact };
}
