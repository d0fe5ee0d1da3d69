import type { Point } from '@minado/core';
import type { Hint } from '@minado/core/solver';

/** The cells to mark at one step of a hint, by their part in it. Later parts are drawn on top. */
export function marksAt(hint: Hint, place: number): Record<string, readonly Point[]> {
  const { proof = [], numbers, mines, patternCells = [] } = hint.reason;
  const step = proof[place];
  if (!step) return { number: numbers, mine: mines, target: [hint] };
  // What a supposition led to no longer holds once it is given up.
  const earlier = step.rule === 'therefore' ? [] : proof.slice(0, place + 1);
  const settled = earlier.filter(({ atLeast, atMost }) => atLeast === atMost);
  const isPair = step.rule === 'at-least' || step.rule === 'at-most';
  const spoken = isPair ? step.numbers.slice(0, 1) : step.numbers;
  return {
    summed: step.rule === 'count' ? spoken.flatMap(({ cells }) => cells) : [],
    group: step.cells,
    'taken-safe': settled.flatMap(({ atMost, cells }) => (atMost === 0 ? cells : [])),
    'taken-mine': settled.flatMap(({ atMost, cells }) => (atMost === cells.length ? cells : [])),
    partner: [...step.numbers, ...patternCells].filter(
      ({ x, y }) => !spoken.some((number) => number.x === x && number.y === y),
    ),
    number: spoken,
    mine: spoken.flatMap((number) => number.mines),
    target: [hint],
  };
}

/** The cells that a hint's words speak of, at any step. A sum's other cells can be the whole board. */
export function cellsSpokenOf(hint: Hint): Point[] {
  const { proof = [], numbers, mines, patternCells = [] } = hint.reason;
  return [
    hint,
    ...patternCells,
    ...numbers,
    ...mines,
    ...proof.flatMap((step) => step.numbers.flatMap(({ cells }) => cells)),
  ];
}
