import { type RefObject, useState } from 'react';
import { stopAll } from './cleanup.js';
import { listen, onResize } from './dom.js';
import { useBrowserLayoutEffect } from './hooks.js';

interface Size {
  readonly width: number;
  readonly height: number;
}

/** Below this, cells are too small to read or hit, and the board scrolls. */
const MIN_SCALE = 0.5;
/** Scales move in sixteenths, so that every cell is the same whole number of device pixels. */
const STEPS_PER_PIXEL = 16;

/** A container that hugs its content does not change size when the room around it grows. */
function ancestorsOf(element: Element): Element[] {
  const parent = element.parentElement ?? (element.getRootNode() as Partial<ShadowRoot>).host;
  return parent ? [parent, ...ancestorsOf(parent)] : [];
}

/** The room that an element could take: its container's, and at most the window's height. */
function roomFor(element: HTMLElement): Size {
  const { style } = element;
  const saved = style.cssText;
  // Only the browser knows whether a container's size is fixed or follows its content, so the
  // element, a grid, asks for the whole window for a moment.
  Object.assign(style, { gridTemplateColumns: 'minmax(0, 100vw)', height: '100vh', minWidth: '0' });
  const room = { width: element.offsetWidth, height: element.offsetHeight };
  style.cssText = saved;
  return room;
}

/**
 * The largest scale at which `size` fits an element's container, or undefined until that is known.
 * `unscaledHeight` is the height of any content that does not grow with the scale.
 */
export function useFitScale(
  ref: RefObject<HTMLElement | null>,
  size: Size | null,
  unscaledHeight: number,
): number | undefined {
  const [scale, setScale] = useState<number>();
  const { width, height } = size ?? {};

  useBrowserLayoutEffect(() => {
    const element = ref.current;
    const view = element?.ownerDocument.defaultView;
    if (!element || !view || !width || !height) return;

    const fit = (): void => {
      const room = roomFor(element);
      if (room.width === 0) return;
      const exact = Math.min(room.width / width, (room.height - unscaledHeight) / height);
      const ratio = view.devicePixelRatio;
      const steps = STEPS_PER_PIXEL * (Number.isInteger(ratio) ? 1 : ratio);
      // The room is measured in whole pixels; without the slack a snug container would shrink.
      const slack = 0.5 / Math.min(width, height);
      setScale(Math.max(MIN_SCALE, Math.floor((exact + slack) * steps) / steps));
    };

    fit();
    return stopAll(onResize(ancestorsOf(element), fit), listen(view, { resize: fit }));
  }, [ref, width, height, unscaledHeight]);

  return size ? scale : undefined;
}
