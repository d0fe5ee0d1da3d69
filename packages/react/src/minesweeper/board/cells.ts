// What a cell is in the DOM, whether React renders it or the painter does.
import type { BoardView, CellState } from '@minado/core';
import { px } from '../../ui/css.js';
import { isPressable, pressOf } from '../input/press.js';
import type { CellInfo } from '../skin/custom.js';
import { CELL_SIZE } from './geometry.js';

export function canSink(state: CellState): boolean {
  return state === 'covered' || state === 'question';
}

/** VoiceOver on iOS skips an empty cell, whatever its label. Flat themes show a number's text. */
export function cellText(state: CellState, name: string): string {
  return typeof state === 'number' && state > 0 ? String(state) : name;
}

/** Cells and rows outside the window leave a margin in their place. */
export const gapOf = (cells: number): string => (cells ? px(cells * CELL_SIZE) : '');

/** Reads what each cell shows at this moment. A paused board shows nothing. */
export function cellReader(game: BoardView): (x: number, y: number) => CellInfo {
  const { paused, start, waiting = [] } = game.getState();
  const held = waiting.concat((isPressable(game) && pressOf(game).get()) || []);
  return (x, y) => {
    const state = paused ? 'covered' : game.cellAt(x, y);
    const pressed = canSink(state) && held.some((cell) => cell.x === x && cell.y === y);
    return { x, y, state, pressed, start: state === 'covered' && start?.x === x && start.y === y };
  };
}
