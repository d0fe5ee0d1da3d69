import type { Point } from '@minado/core';
import { listen } from '../../ui/dom.js';
import type { Controls } from './controls.js';

const LONG_PRESS_MS = 400;
/** How far a finger may wander, in CSS pixels, before it is panning. */
const TAP_SLOP = 10;

/**
 * Follows a finger or a pen until it is a tap, a long press, or neither: a pan or a pinch. Returns
 * a function that ends the gesture without a move.
 */
export function followTouch(
  grid: HTMLElement,
  controls: Controls,
  first: PointerEvent,
  cell: Point,
  onEnd: () => void,
): () => void {
  let isUndecided = true;

  function decide(move?: (cell: Point) => void): void {
    if (!isUndecided) return;
    isUndecided = false;
    clearTimeout(timer);
    controls.release();
    move?.(cell);
  }

  function end(move?: (cell: Point) => void): void {
    stopListening();
    onEnd();
    decide(move);
  }

  const hasWandered = (event: PointerEvent): boolean =>
    Math.hypot(event.clientX - first.clientX, event.clientY - first.clientY) > TAP_SLOP;
  const isSameFinger = (event: PointerEvent): boolean => event.pointerId === first.pointerId;

  const { longPress } = controls.options();
  const timer = setTimeout(() => decide(controls.longPress), longPress || LONG_PRESS_MS);
  const stopListening = listen(
    grid.ownerDocument,
    {
      pointerdown: () => end(),
      pointermove: (event) => isSameFinger(event) && hasWandered(event) && decide(),
      pointerup: (event) =>
        isSameFinger(event) && end(hasWandered(event) ? undefined : controls.activate),
      pointercancel: (event) => isSameFinger(event) && end(),
      // Android's own long press, which may come before the timer or after it. iOS has none.
      contextmenu: () => longPress || decide(controls.longPress),
    },
    true,
  );
  controls.hold('tap', cell);
  return () => end();
}
