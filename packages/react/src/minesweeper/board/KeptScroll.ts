import type { BoardView } from '@minado/core';
import { type RefObject, useEffect } from 'react';
import { openSlot, type StorageOptions } from '../../game/keeping/storage.js';
import { useGameState } from '../../game/useGameState.js';
import { stopAll } from '../../ui/cleanup.js';
import { listen } from '../../ui/dom.js';
import { useLatest } from '../../ui/hooks.js';

/** A board's size, and how far it is scrolled as shares of that size, which hold at any scale. */
type Scroll = [width: number, height: number, left: number, top: number];

const VERSION = 1;
const SETTLE_MS = 200;

function parseScroll(data: unknown): Scroll {
  if (Array.isArray(data) && data.length === 4 && data.every(Number.isFinite))
    return data as Scroll;
  throw new Error('It is not a scroll position.');
}

/** Scrolls a board to where it was left, and notes each new place until the returned function is called. */
function keepScroll(scroller: Element, game: BoardView, options: StorageOptions): () => void {
  // A lost scroll position is no news to a player.
  const slot = openSlot(`${options.storageKey}:view`, VERSION, parseScroll, () => ({
    storage: options.storage,
  }));
  const { width, height, start } = game.getState();
  const kept = slot.readNews();
  if (kept?.[0] === width && kept[1] === height && !start) {
    scroller.scrollLeft = kept[2] * scroller.scrollWidth;
    scroller.scrollTop = kept[3] * scroller.scrollHeight;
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

interface KeptScrollProps extends StorageOptions {
  game: BoardView;
  root: RefObject<HTMLElement | null>;
}

/** With a `storageKey`, a board that scrolls comes back as it was left. */
export function KeptScroll(props: KeptScrollProps): null {
  const latest = useLatest(props);
  const { storageKey } = props;
  const size = useGameState(props.game, ({ width, height }) => `${width} ${height}`);
  useEffect(() => {
    const { root, game } = latest.current;
    const scroller = storageKey && size && root.current?.querySelector('.minado-scroller');
    return scroller ? keepScroll(scroller, game, latest.current) : undefined;
  }, [storageKey, size, latest]);
  return null;
}
