import type { BoardView, GameState, Point } from '@minado/core';
import { hasCell } from '../board/geometry.js';
import type { Controls } from './controls.js';

const PAGE_ROWS = 10;

/** The cell that is nearest to a place in its row, or else in the next row that has any. */
export function nearestCell({ shape }: GameState, { x, y }: Point, direction = 1): Point {
  for (let rows = 0; shape && rows < shape.length; rows++) {
    const row = (y + (direction + shape.length) * rows) % shape.length;
    const sides = [shape[row]?.indexOf('.', x) ?? -1, shape[row]?.lastIndexOf('.', x) ?? -1];
    const [nearest] = sides
      .filter((at) => at >= 0)
      .sort((a, b) => Math.abs(a - x) - Math.abs(b - x));
    if (nearest !== undefined) return { x: nearest, y: row };
  }
  return { x, y };
}

/** Where a key sends the focus, or null if it is not a key that moves it. */
function destination(event: KeyboardEvent, from: Point, state: GameState): Point | null {
  const { width, height, topology } = state;
  const { x, y } = from;
  const wraps = topology === 'torus';

  /** An arrow leaps the gaps in a shape's row. */
  function along(direction: number): Point {
    for (let steps = 1; steps < width; steps++) {
      const column = wraps ? (x + direction * steps + width) % width : x + direction * steps;
      if (hasCell(state, column, y)) return { x: column, y };
    }
    return from;
  }

  /** A column can end before the board does, so the focus may have to step aside. */
  function toRow(row: number, column = x, direction = Math.sign(row - y) || 1): Point {
    const place = { x: column, y: Math.max(0, Math.min(height - 1, row)) };
    const cell = nearestCell(state, place, direction);
    return wraps || (cell.y - place.y) * direction >= 0
      ? cell
      : nearestCell(state, place, -direction);
  }

  const targets: Record<string, () => Point> = {
    ArrowLeft: () => along(-1),
    ArrowRight: () => along(1),
    ArrowUp: () => toRow(wraps ? (y + height - 1) % height : y - 1, x, -1),
    ArrowDown: () => toRow(wraps ? (y + 1) % height : y + 1, x, 1),
    PageUp: () => toRow(y - PAGE_ROWS),
    PageDown: () => toRow(y + PAGE_ROWS),
    Home: () => toRow(event.ctrlKey ? 0 : y, 0),
    End: () => toRow(event.ctrlKey ? height - 1 : y, width - 1),
  };
  return targets[event.key]?.() ?? null;
}

/** A key's name in capitals. On a layout with no Latin letters, the keys in the same places serve. */
export const letterOf = ({ key, code }: { key: string; code: string }): string =>
  /^[^ -~]+$/.test(key) ? code.replace('Key', '') : key.toUpperCase();

function actionFor(
  event: KeyboardEvent,
  game: BoardView,
  controls: Controls,
): ((cell: Point) => void) | null {
  if (event.key === 'Enter' || event.key === ' ') {
    return game.getState().paused ? () => game.play?.({ type: 'resume' }) : controls.activate;
  }
  const letter = letterOf(event);
  if (letter === 'F') return controls.mark;
  if (letter === 'C') return controls.chord;
  return null;
}

/** Plays a key pressed on a cell, and returns where the focus belongs; null if it is not our key. */
export function playKey(
  event: KeyboardEvent,
  cell: Point,
  game: BoardView,
  controls: Controls,
): Point | null {
  const isCorner = event.key === 'Home' || event.key === 'End';
  if (event.altKey || event.metaKey || (event.ctrlKey && !isCorner)) return null;

  const action = actionFor(event, game, controls);
  const focus = action ? cell : destination(event, cell, game.getState());
  if (focus) event.preventDefault();
  if (!event.repeat) action?.(cell);
  return focus;
}
