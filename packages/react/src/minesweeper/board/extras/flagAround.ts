import type { BoardView, Point } from '@minado/core';
import { takes } from '../../../game/view.js';

/** Flags a number's closed neighbours, if it has just as many of them as it has mines. */
export function flagAround(game: BoardView, { x, y }: Point): void {
  const closed = game
    .neighbours(x, y)
    .filter((cell) => typeof game.cellAt(cell.x, cell.y) !== 'number');
  if (closed.length !== game.cellAt(x, y) || !takes(game, 'mark')) return;
  for (const cell of closed) {
    const state = game.cellAt(cell.x, cell.y);
    if (state === 'covered' || state === 'question')
      game.play?.({ type: 'mark', ...cell, to: 'flag' });
  }
}
