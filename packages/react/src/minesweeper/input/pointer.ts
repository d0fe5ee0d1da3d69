import type { Point } from '@minado/core';
import { listen } from '../../common/dom.js';
import { type Controls, cellOfEvent } from './controls.js';
import { followMouse } from './mouse.js';
import { followTouch } from './touch.js';

/** How long after a gesture a `click` or `contextmenu` is still the browser's echo of it. */
const ECHO_MS = 700;
const MIDDLE_BUTTON = 1;

/** Plays pointer gestures on a grid, with one set of listeners. Returns a function that stops it. */
export function attachPointer(grid: HTMLElement, controls: Controls): () => void {
  let cancelGesture: (() => void) | null = null;
  let isCtrlHeld = false;
  let lastPointerTime = Number.NEGATIVE_INFINITY;

  function onGestureEnd(): void {
    cancelGesture = null;
    lastPointerTime = Date.now();
  }

  function onPointerDown(event: PointerEvent): void {
    const cell = cellOfEvent(grid, event);
    lastPointerTime = Date.now();
    isCtrlHeld = false;
    if (cancelGesture || !cell) return;

    if (event.pointerType === 'touch' || (event.pointerType === 'pen' && event.button === 0)) {
      // A finger that is not the first on the screen is part of a pinch.
      if (event.isPrimary) cancelGesture = followTouch(grid, controls, event, cell, onGestureEnd);
    } else if (event.ctrlKey && event.button !== MIDDLE_BUTTON) {
      // On a Mac this is a right click, and each browser follows it with different events.
      isCtrlHeld = true;
      controls.mark(cell);
    } else {
      cancelGesture = followMouse(grid, controls, event, onGestureEnd);
    }
  }

  /** Screen readers, switches and the Menu key send a `click` or `contextmenu` and nothing else. */
  function playUnlessEcho(event: Event, play: (cell: Point) => void): void {
    const cell = cellOfEvent(grid, event);
    const isEcho = cancelGesture || isCtrlHeld || Date.now() - lastPointerTime < ECHO_MS;
    if (cell && !isEcho) play(cell);
  }

  const stopListening = listen(grid, {
    pointerdown: onPointerDown,
    pointerup() {
      isCtrlHeld = false;
      lastPointerTime = Date.now();
    },
    click: (event) => playUnlessEcho(event, controls.activate),
    contextmenu(event) {
      event.preventDefault();
      playUnlessEcho(event, controls.mark);
    },
    // The middle button would start autoscroll.
    mousedown: (event) => event.button === MIDDLE_BUTTON && event.preventDefault(),
    dragstart: (event) => event.preventDefault(),
  });

  return () => {
    stopListening();
    cancelGesture?.();
  };
}
