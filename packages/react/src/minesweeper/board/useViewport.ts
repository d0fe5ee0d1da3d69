import { type RefObject, useMemo, useSyncExternalStore } from 'react';
import { invalidProp } from '../../ui/checks.js';
import { stopAll } from '../../ui/cleanup.js';
import { listen, onResize } from '../../ui/dom.js';
import { useBrowserLayoutEffect } from '../../ui/hooks.js';
import { createStore } from '../../ui/store.js';
import type { Geometry } from './geometry.js';

export type Side = 'left' | 'right' | 'top' | 'bottom';

/** The columns and rows to render, each end excluded, and the sides where the board is cut off. */
export interface Viewport {
  readonly fromX: number;
  readonly toX: number;
  readonly fromY: number;
  readonly toY: number;
  readonly clipped: readonly Side[];
}

/** Up to this many cells all stay in the DOM, where screen readers and tests can browse them. */
const MAX_WHOLE_CELLS = 2500;
/** The side of the window where nothing can be measured: on a server, or in a test DOM. */
const UNMEASURED_SIDE = 24;
/** The window moves in steps, so that most scroll events render nothing. */
const STEP = 4;
const SPARE_CELLS = 1;

/** How many columns and rows show at once. */
export interface ViewSize {
  readonly width: number;
  readonly height: number;
}

/** A view as large as the window would trap a page's scrolling, and take a slow device a second. */
const DEFAULT_VIEW: ViewSize = { width: 40, height: 30 };
export const WHOLE_WINDOW: ViewSize = { width: Infinity, height: Infinity };

function isWindowed(width: number, height: number): boolean {
  return width * height > MAX_WHOLE_CELLS;
}

export function resolveView(
  view: ViewSize | undefined,
  width: number,
  height: number,
): ViewSize | undefined {
  if (view === undefined) return isWindowed(width, height) ? DEFAULT_VIEW : undefined;
  if (view?.width >= 1 && view.height >= 1) return view;
  throw invalidProp('viewSize', '{ width, height }, each 1 or more', view);
}

function visibleRange(
  offset: number,
  length: number,
  cellSize: number,
  cells: number,
): [number, number] {
  const from = Math.floor((offset / cellSize - SPARE_CELLS) / STEP) * STEP;
  const to = Math.ceil(((offset + length) / cellSize + SPARE_CELLS) / STEP) * STEP;
  return [Math.max(0, from), Math.min(cells, to)];
}

function measure(
  scroller: HTMLElement,
  grid: HTMLElement,
  width: number,
  height: number,
): Viewport {
  const { scrollLeft, scrollTop, clientWidth, clientHeight, scrollWidth, scrollHeight } = scroller;
  const hidden: Record<Side, number> = {
    left: scrollLeft,
    right: scrollWidth - clientWidth - scrollLeft,
    top: scrollTop,
    bottom: scrollHeight - clientHeight - scrollTop,
  };
  // Sizes are rounded and offsets are not, so one pixel may be only rounding.
  const clipped = (Object.keys(hidden) as Side[]).filter((side) => hidden[side] > 1);
  if (!isWindowed(width, height)) return { fromX: 0, toX: width, fromY: 0, toY: height, clipped };

  const [fromX, toX] = visibleRange(scrollLeft, clientWidth, grid.offsetWidth / width, width);
  const [fromY, toY] = visibleRange(scrollTop, clientHeight, grid.offsetHeight / height, height);
  return { fromX, toX, fromY, toY, clipped };
}

export function useViewport(
  gridRef: RefObject<HTMLElement | null>,
  width: number,
  height: number,
): Viewport {
  // A store and not state: its updates render before the next paint, so no gap ever shows.
  const [store, serverViewport] = useMemo(() => {
    const corner = (side: number): Viewport => {
      const limit = isWindowed(width, height) ? side : Infinity;
      return {
        fromX: 0,
        toX: Math.min(width, limit),
        fromY: 0,
        toY: Math.min(height, limit),
        clipped: [],
      };
    };
    const unmeasured = corner(UNMEASURED_SIDE);
    // A browser measures before it paints, so any more than one cell would be laid out twice.
    return [
      createStore(typeof ResizeObserver === 'undefined' ? unmeasured : corner(1)),
      unmeasured,
    ];
  }, [width, height]);

  useBrowserLayoutEffect(() => {
    const grid = gridRef.current;
    const scroller = grid?.parentElement;
    if (!grid || !scroller) return;
    const update = (): void => {
      if (grid.offsetHeight > 0) store.set(measure(scroller, grid, width, height));
    };
    // React subscribes to the store only after the first paint, and rereads it only before.
    if (isWindowed(width, height)) update();

    return stopAll(listen(scroller, { scroll: update }), onResize([scroller, grid], update));
  }, [gridRef, store, width, height]);

  return useSyncExternalStore(store.subscribe, store.get, () => serverViewport);
}

/**
 * The indices in a range, and one more that is kept wherever it lies; each with the gap before it. In
 * a row of a shape, the missing cells are gaps too.
 */
export function spread(
  from: number,
  to: number,
  kept: number,
  row?: string,
): [index: number, gap: number][] {
  const indices = Array.from({ length: to - from }, (_, i) => from + i).filter(
    (i) => row?.[i] !== '_',
  );
  if (kept >= 0 && kept < from) indices.unshift(kept);
  if (kept >= to) indices.push(kept);
  return indices.map((index, i) => [index, index - (indices[i - 1] ?? -1) - 1]);
}

/** The rows to render. One with no cell in view is a gap. */
export function spreadRows(
  { fromX, toX, fromY, toY }: Viewport,
  kept: number,
  shape: Geometry['shape'],
): [index: number, gap: number][] {
  const hasCells = (row: string, y: number): boolean =>
    y === kept || row.slice(fromX, toX).includes('.');
  return spread(fromY, toY, kept, shape?.map((row, y) => (hasCells(row, y) ? '.' : '_')).join(''));
}
