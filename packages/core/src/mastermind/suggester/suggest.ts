import { MinadoError } from '../../common/errors.js';
import { type Packed, unpack } from '../score.js';
import { type Fits, findFits, fitsClues } from './fits.js';
import { lookAhead } from './lookahead.js';
import { type Position, type Puzzle, readPosition } from './position.js';
import { type Effort, search, searchOpenings } from './search.js';

/** The suggester's answer. */
export interface Suggestion {
  /** Exactly how many codes still fit every answer so far. */
  readonly count: number;
  /** A good next guess. */
  readonly guess: string;
  /** Whether the guess could be the code. One that cannot is chosen when it will reveal more. */
  readonly fits: boolean;
}

const SEARCH_STEPS = 2_000_000;
const LOOKAHEAD_STEPS = 4_000_000;
const THOROUGH: Effort = { keep: 8, climbs: 12, tryAllUpTo: 4096 };

/**
 * Counts the codes that fit a position, and suggests a guess. It sees only what the player sees,
 * and gives the same answer on every machine. It does not mark a game: call `game.assist()`.
 */
export function suggest(position: Position): Suggestion {
  const puzzle = readPosition(position);
  const fits = findFits(puzzle);
  if (fits.count === 0) {
    throw new MinadoError('impossible-position', 'No code fits the feedback of all these turns.');
  }
  const guess = choose(puzzle, fits);
  return { count: fits.count, guess: unpack(guess, puzzle.digits), fits: fitsClues(puzzle, guess) };
}

function choose(puzzle: Puzzle, { count, sample }: Fits): Packed {
  if (count <= 2 || puzzle.attemptsLeft <= 1) return sample[0]!;
  const budget = { steps: SEARCH_STEPS };
  const { candidates, isSettled } =
    puzzle.clues.length === 0
      ? searchOpenings(puzzle, sample, budget, THOROUGH.keep)
      : search(puzzle, sample, budget, THOROUGH);
  // Playing out a mere sample would mislead: its groups are far smaller than the true ones.
  if (isSettled || count > sample.length) return candidates[0]!.guess;
  return lookAhead(puzzle, sample, candidates, { steps: LOOKAHEAD_STEPS });
}
