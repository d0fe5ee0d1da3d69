import type { BoardView } from '@minado/core';
import { openSlot, type StorageOptions } from '../../game/keeping/storage.js';
import { stopAll } from '../../ui/cleanup.js';
import { listen } from '../../ui/dom.js';

/** A board's size, and how far it is scrolled as shares of that size, which hold at any scale. */
type View = [width: number, height: number, left: number, top: number];

const VERSION = 1;
const SETTLE_MS = 200;

function parseView(data: unknown): View {
  if (Array.isArray(data) && data.length === 4 && data.every(Number.isFinite)) return data as View;
  throw new Error('It is not a view.');
}

/** Scrolls a board to where it was left, and notes each new place until the returned function is called. */
export function keepScroll(
  scroller: Element,
  game: BoardView,
  options: StorageOptions,
): () => void {
  // A lost view is no news to a player.
  const slot = openSlot(`${options.storageKey}:view`, VERSION, parseView, () => ({
    storage: options.storage,
  }));
  const { width, height, start } = game.getState();
  const view = slot.readNews();
  if (view?.[0] === width && view[1] === height && !start) {
    scroller.scrollLeft = view[2] * scroller.scrollWidth;
    scroller.scrollTop = view[3] * scroller.scrollHeight;
  }

  let timer: ReturnType<typeof setTimeout> | undefined;
  function save(): void {
    if (timer === undefined) return;
    clearTimeout(timer);
    timer = undefined;
    const { scrollLeft, scrollTop, scrollWidth, scrollHeight } = scroller;
    if (scrollWidth > 0)
      slot.write([width, height, scrollLeft / scrollWidth, scrollTop / scrollHeight]);
  }
  return stopAll(
    listen(scroller, {
      scroll() {
        clearTimeout(timer);
        timer = setTimeout(save, SETTLE_MS);
      },
    }),
    listen(window, { pagehide: save }),
    () => clearTimeout(timer),
  );
}
