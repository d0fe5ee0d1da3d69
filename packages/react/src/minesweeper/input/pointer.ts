import type { Point } from '@minado/core';
import { stopAll } from '../../ui/cleanup.js';
import { listen } from '../../ui/dom.js';
import { type Controls, cellOfEvent } from './controls.js';
import { followMouse } from './mouse.js';
import { followTouch } from './touch.js';

/** How long after a gesture a `click` or `contextmenu` is still the browser's echo of it. */
const ECHO_MS = 700;
/** How long after a scroll event the page may still be gliding. */
const GLIDE_MS = 150;
const MIDDLE_BUTTON = 1;
const NEVER = -Infinity;

/**
 * When each grid last played a pointer's event. It outlives a game, since the click that ends one
 * can echo in the next; and it is the event's own time, since a slow render can delay the echo.
 */
const lastPlayed = new WeakMap<Element, { time: number; cell: Point | null }>();

/** VoiceOver on iOS sends one, with a wrong target, before the `click` that it means. */
const isPretended = ({ width, height }: PointerEvent): boolean => width < 1 && height < 1;

/** Plays pointer gestures on a grid, with one set of listeners. Returns a function that stops it. */
export function attachPointer(grid: HTMLElement, controls: Controls): () => void {
  let cancelGesture: (() => void) | null = null;
  let isCtrlHeld = false;
  let lastScroll = NEVER;
  /** A touch on a gliding page may only mean to stop it. The browser knows, and clicks if not. */
  let fingerLeftToBrowser: number | null = null;

  function onGestureEnd(): void {
    cancelGesture = null;
  }

  function onPointerDown(event: PointerEvent): void {
    const cell = cellOfEvent(grid, event);
    if (cancelGesture || !cell || isPretended(event)) return;
    const isTouch =
      event.pointerType === 'touch' || (event.pointerType === 'pen' && event.button === 0);
    isCtrlHeld = false;
    const isLeftToBrowser = isTouch && event.timeStamp - lastScroll < GLIDE_MS;
    fingerLeftToBrowser = isLeftToBrowser ? event.pointerId : null;
    lastPlayed.set(grid, { time: isLeftToBrowser ? NEVER : event.timeStamp, cell });

    if (isTouch) {
      // A finger that is not the first on the screen is part of a pinch.
      if (event.isPrimary && !isLeftToBrowser) {
        cancelGesture = followTouch(grid, controls, event, cell, onGestureEnd);
      }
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
    if (!cell || cancelGesture || isCtrlHeld) return;
    const last = lastPlayed.get(grid);
    const isRecent = event.timeStamp - (last?.time ?? NEVER) < ECHO_MS;
    // A finger's click can land beside its touch. A test's event goes just where it was sent.
    const isElsewhere = last?.cell && (last.cell.x !== cell.x || last.cell.y !== cell.y);
    if (!isRecent || (isElsewhere && !event.isTrusted)) play(cell);
  }

  function noteRelease(event: PointerEvent): void {
    isCtrlHeld = false;
    if (event.pointerId === fingerLeftToBrowser || isPretended(event)) return;
    lastPlayed.set(grid, { time: event.timeStamp, cell: cellOfEvent(grid, event) });
  }

  function onScroll(event: Event): void {
    if (event.target === grid.ownerDocument || (event.target as Node).contains(grid)) {
      lastScroll = event.timeStamp;
    }
  }

  return stopAll(
    listen(grid, {
      pointerdown: onPointerDown,
      pointerup: noteRelease,
      click: (event) => playUnlessEcho(event, controls.activate),
      contextmenu(event) {
        event.preventDefault();
        playUnlessEcho(event, controls.mark);
      },
      // The middle button would start autoscroll.
      mousedown: (event) => event.button === MIDDLE_BUTTON && event.preventDefault(),
      dragstart: (event) => event.preventDefault(),
    }),
    // A tap elsewhere can close a host's overlay, and its click then lands on the board below.
    listen(
      grid.ownerDocument,
      { pointerup: (event) => event.pointerType === 'touch' && noteRelease(event) },
      true,
    ),
    // Scroll events neither bubble nor leave a shadow root.
    ...[grid.ownerDocument, grid.getRootNode()].map((root) =>
      listen(root, { scroll: onScroll }, true),
    ),
    () => cancelGesture?.(),
  );
}
