import { checkWholeNumber } from '../../common/checks.js';
import { invalid } from '../../common/errors.js';
import { checkCode } from '../codes.js';
import type { Pegs } from '../feedback.js';
import { type CodeSize, checkMeasure, checkRule, type FeedbackRule, limits } from '../presets.js';

import { ABSENT, ELSEWHERE, EXACT, type Packed, PEGS_BASE, pack, type Score } from '../score.js';
import type { Turn } from '../types.js';

/** What a player knows. A game's state is one. */
export interface Position {
  readonly digits: number;
  readonly colors: number;
  /** Default: `positional`. */
  readonly rule?: FeedbackRule | undefined;
  readonly turns: readonly Turn[];
  /** The suggester plays to win within these, and the last guess always fits. Default: 20. */
  readonly attemptsLeft?: number | undefined;
}

export interface Clue {
  readonly guess: Packed;
  readonly score: Score;
}

/** A position that has been checked, in the suggester's own terms. */
export interface Puzzle extends CodeSize {
  readonly rule: FeedbackRule;
  readonly clues: readonly Clue[];
  readonly attemptsLeft: number;
}

const INVALID = 'invalid-position';

export function readPosition(position: Position): Puzzle {
  const { max } = limits.attempts;
  if (!Array.isArray(position?.turns) || position.turns.length > max) {
    throw invalid(INVALID, 'turns', `a list of up to ${max} turns`, position?.turns);
  }
  const size = {
    digits: checkMeasure('digits', position.digits),
    colors: checkMeasure('colors', position.colors),
  };
  const rule = checkRule(position.rule);
  const clues = Array.from(position.turns as readonly Turn[], (turn, index) => {
    const guess = checkCode(INVALID, `turns[${index}].guess`, turn?.guess, size);
    const read = rule === 'pegs' ? readPegs : readMarks;
    return { guess: pack(guess), score: read(turn, `turns[${index}].feedback`) };
  });
  const { attemptsLeft = max } = position;
  checkWholeNumber(INVALID, 'attemptsLeft', attemptsLeft, 0, max);
  return { ...size, rule, clues, attemptsLeft };
}

function readPegs({ guess, feedback }: Turn, name: string): Score {
  const pegs = feedback as Partial<Pegs> | undefined;
  const exact = checkWholeNumber(INVALID, `${name}.exact`, pegs?.exact, 0, guess.length);
  const most = guess.length - exact;
  const misplaced = checkWholeNumber(INVALID, `${name}.misplaced`, pegs?.misplaced, 0, most);
  return exact * PEGS_BASE + misplaced;
}

function readMarks({ guess, feedback }: Turn, name: string): Score {
  const isMark = (mark: string, place: number): boolean => `?X${guess[place]}`.includes(mark);
  const marks = typeof feedback === 'string' ? [...feedback] : [];
  if (marks.length !== guess.length || !marks.every(isMark)) {
    throw invalid(INVALID, name, 'the guessed digit, "?" or "X" for each place', feedback);
  }
  return marks.reduce(
    (score, mark) => 3 * score + ({ X: ABSENT, '?': ELSEWHERE }[mark] ?? EXACT),
    0,
  );
}
