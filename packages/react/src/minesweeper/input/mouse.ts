import { idleMouse, type MouseInput, stepMouse } from '@minado/core';
import { stopAll } from '../../ui/cleanup.js';
import { listen } from '../../ui/dom.js';
import { type Controls, cellOfEvent } from './controls.js';

const BUTTON_BITS = [
  ['left', 1],
  ['right', 2],
  ['middle', 4],
] as const;
/** `buttons` for each value of `button`, whose order differs. */
const BITS_OF_BUTTON = [1, 4, 2];
const RIGHT_BUTTON = 2;
/** Windows opens its menu just after the right button is released, wherever the pointer is. */
const MENU_DELAY_MS = 50;

const preventDefault = (event: Event): void => event.preventDefault();

/**
 * Follows the mouse from a press on the grid, on and off the board, until every button is up.
 * Returns a function that ends the gesture without a move.
 */
export function followMouse(
  grid: HTMLElement,
  controls: Controls,
  first: PointerEvent,
  onEnd: () => void,
): () => void {
  const page = grid.ownerDocument;
  let mouse = idleMouse;
  let lastEvent = first;

  function step(input: MouseInput): void {
    const { state, move } = stepMouse(mouse, input);
    mouse = state;
    if (state.armed) controls.hold(state.armed, state.cell);
    else controls.release();
    if (move) controls.click(move);
  }

  // Only the first press is a pointerdown, and only the last release a pointerup. Those between
  // arrive as pointermoves, so every event is read as a change in `buttons`.
  function update(event: PointerEvent, buttons: number): void {
    const cell = cellOfEvent(grid, event);
    const isOpen = cell !== null && controls.isOpen(cell);
    const changes = BUTTON_BITS.filter(
      ([button, bit]) => !(buttons & bit) === mouse.held.includes(button),
    );
    if (changes.length === 0) step({ type: 'move', cell });
    for (const [button, bit] of changes) {
      step({
        type: buttons & bit ? 'press' : 'release',
        button,
        cell,
        shift: event.shiftKey,
        isOpen,
      });
    }
  }

  function follow(event: PointerEvent): void {
    if (event === lastEvent || event.pointerId !== first.pointerId) return;
    lastEvent = event;
    try {
      // A move with no button down means that the release was missed, and is too late to play.
      if (event.buttons !== 0 || event.type === 'pointerup') update(event, event.buttons);
    } finally {
      if (event.buttons === 0) end();
    }
  }

  function end(): void {
    stopListening();
    if (lastEvent.button === RIGHT_BUTTON && !cellOfEvent(grid, lastEvent)) {
      setTimeout(listen(page, { contextmenu: preventDefault }, true), MENU_DELAY_MS);
    }
    controls.release();
    onEnd();
  }

  // The grid listens too, since a host may stop events from bubbling, or close its shadow root.
  const handlers = {
    pointerdown: follow,
    pointermove: follow,
    pointerup: follow,
    pointercancel: end,
  };
  const stopListening = stopAll(
    listen(grid, handlers),
    listen(page, { ...handlers, contextmenu: preventDefault }),
  );
  update(first, first.buttons || (BITS_OF_BUTTON[first.button] ?? 0));
  return end;
}
