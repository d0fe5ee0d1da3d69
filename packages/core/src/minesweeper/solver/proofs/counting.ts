import { type Argument, type Clue, type Inference, outcomeOf } from './argument.js';

/** With more numbers than this on the board, the total of mines is no help to a person. */
export const MAX_NUMBERS_TO_COUNT = 100;
const MAX_TERMS = 10;
const MAX_TRIES = 3000;

/** The fewest numbers that share no cell, and whose sum settles all the other cells; or null. */
export function findCount(argument: Argument, numbers: readonly number[]): Inference | null {
  const clues = numbers
    .map((number) => argument.clue(number))
    .filter(({ cells }) => cells.length > 0)
    .sort((a, b) => b.cells.length - a.cells.length);
  let best: number[] | null = null;
  let tries = MAX_TRIES;

  function extend(taken: number[], free: Clue[], mines: number, cells: number): void {
    if (outcomeOf(mines, cells) !== 'nothing') best = taken;
    const mostMines = free.reduce((sum, clue) => sum + clue.need, 0);
    const mostSafe = free.reduce((sum, clue) => sum + clue.cells.length - clue.need, 0);
    if (mostMines < mines && mostSafe < cells - mines) return;
    free.forEach((clue, place) => {
      if (taken.length + 1 >= (best?.length ?? MAX_TERMS + 1) || tries-- <= 0) return;
      const apart = free
        .slice(place + 1)
        .filter((other) => !other.cells.some((cell) => clue.cells.includes(cell)));
      extend([...taken, clue.cell], apart, mines - clue.need, cells - clue.cells.length);
    });
  }

  extend([], clues, argument.minesLeft, argument.cellsLeft);
  return best && { rule: 'count', numbers: best };
}
