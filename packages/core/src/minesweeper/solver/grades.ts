import { checkChoice } from '../../common/checks.js';
import type { Playout } from './playout.js';

/**
 * The reasoning that a board needs. Single numbers clear an `easy` one. A `medium` one needs pairs of
 * numbers, and no more. For a `hard` one, pairs are not enough.
 */
export type Difficulty = 'easy' | 'medium' | 'hard';

export const STEPS_PER_DEDUCTION = 200_000;

export function checkDifficulty(difficulty: Difficulty): Difficulty {
  return checkChoice('difficulty', difficulty, ['easy', 'medium', 'hard']);
}

/** Plays on with a grade's reasoning, and says whether that cleared the board. */
export function playAt(difficulty: Difficulty, playout: Playout): boolean {
  if (difficulty === 'hard') return playout.playAllLogic(STEPS_PER_DEDUCTION);
  if (difficulty === 'easy') playout.playSingles();
  else playout.playSimpleRules();
  // A last pocket that only the total of mines opens is beyond these grades.
  return playout.known.minesLeft === playout.known.unknownCells;
}

/** Plays on with the reasoning of the grades below. */
export function playBelow(difficulty: Difficulty, playout: Playout): void {
  if (difficulty !== 'easy') playAt(difficulty === 'hard' ? 'medium' : 'easy', playout);
}

/** Whether a board that has just begun needs that grade's reasoning, and no more. */
export function hasGrade(difficulty: Difficulty, playout: Playout): boolean {
  playBelow(difficulty, playout);
  return (difficulty === 'easy' || !playout.isCleared) && playAt(difficulty, playout);
}
