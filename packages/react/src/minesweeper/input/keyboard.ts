import type { Game, GameState, Point } from '@minado/core';
import type { Controls } from './controls.js';

const PAGE_ROWS = 10;

/** Where a key sends the focus, or null if it is not a key that moves it. */
function destination(event: KeyboardEvent, { x, y }: Point, state: GameState): Point | null {
  const { width, height, topology } = state;
  const clamp = (value: number, size: number): number => Math.max(0, Math.min(size - 1, value));
  const step = (value: number, size: number): number =>
    topology === 'torus' ? (value + size) % size : clamp(value, size);

  switch (event.key) {
    case 'ArrowLeft':
      return { x: step(x - 1, width), y };
    case 'ArrowRight':
      return { x: step(x + 1, width), y };
    case 'ArrowUp':
      return { x, y: step(y - 1, height) };
    case 'ArrowDown':
      return { x, y: step(y + 1, height) };
    case 'PageUp':
      return { x, y: clamp(y - PAGE_ROWS, height) };
    case 'PageDown':
      return { x, y: clamp(y + PAGE_ROWS, height) };
    case 'Home':
      return { x: 0, y: event.ctrlKey ? 0 : y };
    case 'End':
      return { x: width - 1, y: event.ctrlKey ? height - 1 : y };
    default:
      return null;
  }
}

function actionFor(
  event: KeyboardEvent,
  game: Game,
  controls: Controls,
): ((cell: Point) => void) | null {
  if (event.key === 'Enter' || event.key === ' ') {
    return game.getState().paused ? game.resume : controls.activate;
  }
  // On a layout with no Latin letters, the keys in the same places serve.
  const letter = /^[^ -~]$/.test(event.key)
    ? event.code.replace('Key', '')
    : event.key.toUpperCase();
  if (letter === 'F') return controls.mark;
  if (letter === 'C') return ({ x, y }) => game.chord(x, y);
  return null;
}

/** Plays a key pressed on a cell, and returns where the focus belongs; null if it is not our key. */
export function playKey(
  event: KeyboardEvent,
  cell: Point,
  game: Game,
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
