import type { PointerSample } from '@minado/core/replay';
import { type RefObject, useEffect } from 'react';
import { px } from '../../ui/css.js';
import { CELL_SIZE, columnsAcross } from '../board/geometry.js';
import { pressOf } from '../input/press.js';
import type { Playback } from './playback.js';

/** The latest sample up to a time. */
function sampleAt(path: readonly PointerSample[], time: number): PointerSample | undefined {
  let [low, high] = [0, path.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((path[middle]?.time ?? 0) <= time) low = middle + 1;
    else high = middle;
  }
  return path[low - 1];
}

/** Moves an arrow along the player's path, and sinks what they held. It runs every frame, so not through React. */
export function usePointer(stage: RefObject<HTMLElement | null>, playback: Playback): void {
  useEffect(() => {
    const { path, place, view } = playback;
    const scroller = stage.current?.querySelector('[role="grid"]')?.parentElement;
    if (!scroller || path.length === 0) return;
    const { width, height, topology, shape } = view.getState();
    const arrow = scroller.appendChild(scroller.ownerDocument.createElement('div'));
    arrow.dataset.part = 'pointer';
    // It is a layer the size of the board, so that an arrow at the edge is cut off and scrolls nothing.
    arrow.style.width = px(columnsAcross(view.getState()) * CELL_SIZE);
    arrow.style.height = px(height * CELL_SIZE);
    let sunk = '';

    function show(): void {
      const { time } = place.get();
      const { x = -1, y = -1, pressing = null } = sampleAt(path, time) ?? {};
      const cell = { x: Math.floor(x), y: Math.floor(y) };
      const isOnBoard =
        x >= 0 && x < width && y >= 0 && y < height && shape?.[cell.y]?.[cell.x] !== '_';
      const shift = topology === 'hex' ? (cell.y % 2) / 2 : 0;
      arrow.hidden = !isOnBoard;
      arrow.style.setProperty('--pointer-x', `${x + shift}`);
      arrow.style.setProperty('--pointer-y', `${y}`);

      const next = pressing && isOnBoard && time > 0 ? `${pressing} ${cell.x} ${cell.y}` : '';
      if (next === sunk) return;
      sunk = next;
      const around = next && pressing === 'chord' ? view.neighbours(cell.x, cell.y) : [];
      pressOf(view).set(next ? [cell, ...around] : null);
    }

    show();
    const stop = place.subscribe(show);
    return () => {
      stop();
      arrow.remove();
    };
  }, [stage, playback]);
}
