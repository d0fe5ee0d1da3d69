import type { BoardView } from '@minado/core';
import { stopAll } from '../../ui/cleanup.js';
import { listen } from '../../ui/dom.js';
import { pressOf } from './press.js';

/** Tells a game where the mouse goes and what it holds down, for the replay. Returns a function that stops it. */
export function trackMouse(grid: HTMLElement, game: BoardView): () => void {
  let place: { x: number; y: number } | undefined;

  function note(): void {
    const held = pressOf(game).get()?.length;
    if (place) game.track?.({ ...place, pressing: held ? (held > 1 ? 'chord' : 'reveal') : null });
  }

  // The browser has just found the target, so measuring it costs no layout.
  function follow({ target, pointerType, clientX, clientY }: PointerEvent): void {
    const cell = (target as Element).closest<HTMLElement>('[data-x]');
    place = undefined;
    if (!cell || pointerType === 'touch') return;
    const { left, top, width, height } = cell.getBoundingClientRect();
    const [x, y] = [(clientX - left) / width, (clientY - top) / height];
    if (width) place = { x: Number(cell.dataset.x) + x, y: Number(cell.dataset.y) + y };
    note();
  }

  return stopAll(
    listen(grid, { pointermove: follow, pointerdown: follow }, true),
    pressOf(game).subscribe(note),
  );
}
