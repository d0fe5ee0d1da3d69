// Draws the cells straight into the DOM, in half the time that React takes for them. React renders
// the same cells on a server, and wherever a cell holds the host's own content.

import type { BoardView, CellState, Point } from '@minado/core';
import { type RefObject, useState } from 'react';
import { pointOf } from '../../game/cells.js';
import { stopAll } from '../../ui/cleanup.js';
import { useBrowserLayoutEffect } from '../../ui/hooks.js';
import { pressOf } from '../input/press.js';
import type { CellNames } from '../labels.js';
import { cellReader, cellText, gapOf } from './cells.js';
import { type Geometry, hasCell } from './geometry.js';
import { spread, spreadRows, type Viewport } from './useViewport.js';

export interface Scene {
  game: BoardView;
  viewport: Viewport;
  tabStop: Point;
  names: CellNames;
  geometry: Geometry;
  /** Whether numbers may show as text, as they do in the flat look. */
  hasDigits: boolean;
}

type Places = [index: number, gap: number][];

interface Slot {
  readonly element: HTMLElement;
  gap: number;
}

/** A cell's element, and what it was last made to show. */
interface PaintedCell extends Slot {
  state: CellState;
  name: string;
  text: string;
  pressed: boolean;
  start: boolean;
  isTabStop: boolean;
}

type Rows = Map<number, Slot & { readonly cells: Map<number, PaintedCell> }>;

function create(page: Document, attributes: Record<string, string | number>): HTMLElement {
  const element = page.createElement('div');
  for (const name in attributes) element.setAttribute(name, attributes[name] as string);
  return element;
}

/** Text in every cell doubles the time to lay a board out, so only iOS, where VoiceOver needs it, has it. */
const IS_TEXT_NEEDED = globalThis.CSS?.supports?.('-webkit-touch-callout', 'none') ?? true;

/** Makes a parent's children the wanted ones, in order. Those that stay are never moved, or they would lose the focus. */
function arrange<Child extends Slot>(
  parent: HTMLElement,
  children: Map<number, Child>,
  wanted: Places,
  side: 'marginLeft' | 'marginTop',
  make: (index: number) => Child,
): void {
  const kept = new Map(wanted);
  for (const [index, { element }] of children) {
    if (kept.has(index)) continue;
    element.remove();
    children.delete(index);
  }
  let next: HTMLElement | null = null;
  for (const [index, gap] of [...wanted].reverse()) {
    let child = children.get(index);
    if (!child) {
      child = make(index);
      children.set(index, child);
      parent.insertBefore(child.element, next);
    }
    if (child.gap !== gap) child.element.style[side] = gapOf(gap);
    child.gap = gap;
    next = child.element;
  }
}

/** Gives the grid an element for each cell in view. New cells are covered. */
function layOut(
  grid: HTMLElement,
  rows: Rows,
  { viewport, tabStop, names, geometry }: Scene,
): void {
  const page = grid.ownerDocument;
  const { fromX, toX } = viewport;
  const outline = geometry.shape;
  const name = names.covered;
  const text = IS_TEXT_NEEDED ? name : '';

  function blankCell(x: number): Slot {
    const element = create(page, {
      class: 'minado-cell',
      role: 'gridcell',
      'aria-colindex': x + 1,
      'aria-label': name,
      tabindex: -1,
      'data-x': x,
      'data-state': 'covered',
    });
    element.textContent = text;
    return { element, gap: 0 };
  }
  function adopt({ element, gap }: Slot, y: number): PaintedCell {
    element.setAttribute('data-y', `${y}`);
    return {
      element,
      gap,
      state: 'covered',
      name,
      text,
      pressed: false,
      start: false,
      isTabStop: false,
    };
  }

  // Copying a whole row costs far less than building it.
  const columns = outline ? [] : spread(fromX, toX, -1);
  const blank = create(page, { class: 'minado-row', role: 'row' });
  arrange(blank, new Map(), columns, 'marginLeft', blankCell);
  const earlierRows = new Set(rows.keys());
  arrange(grid, rows, spreadRows(viewport, tabStop.y, outline), 'marginTop', (y) => {
    const row = blank.cloneNode(true) as HTMLElement;
    row.setAttribute('aria-rowindex', `${y + 1}`);
    const cells = new Map<number, PaintedCell>();
    let element = row.firstChild as HTMLElement;
    for (const place of columns) {
      cells.set(place[0], adopt({ element, gap: place[1] }, y));
      element = element.nextSibling as HTMLElement;
    }
    return { element: row, gap: 0, cells };
  });

  for (const [y, { element, cells }] of rows) {
    element.toggleAttribute('data-shifted', geometry.topology === 'hex' && y % 2 === 1);
    if (!outline && !earlierRows.has(y) && y !== tabStop.y) continue;
    const wanted = spread(fromX, toX, y === tabStop.y ? tabStop.x : -1, outline?.[y]);
    arrange(element, cells, wanted, 'marginLeft', (x) => adopt(blankCell(x), y));
  }
}

/** Reads some cells, or all in view, and touches only those that have changed. */
function paint(
  rows: Rows,
  { game, names, tabStop, hasDigits }: Scene,
  only?: readonly Point[],
): void {
  const board = game.getState();
  const read = cellReader(game);
  const paintCell = (cell: PaintedCell | undefined, x: number, y: number): void => {
    // A board that has just changed its shape is laid out again in the next render.
    if (!cell || !hasCell(board, x, y)) return;
    const { element } = cell;
    const { state, pressed, start } = read(x, y);
    const name = names[start ? 'start' : state];
    const text = IS_TEXT_NEEDED ? cellText(state, name) : hasDigits ? cellText(state, '') : '';
    const isTabStop = x === tabStop.x && y === tabStop.y;
    if (state !== cell.state) element.setAttribute('data-state', `${state}`);
    if (name !== cell.name) element.setAttribute('aria-label', name);
    if (text !== cell.text) element.textContent = text;
    if (pressed !== cell.pressed) element.toggleAttribute('data-pressed', pressed);
    if (start !== cell.start) element.toggleAttribute('data-start', start);
    if (isTabStop !== cell.isTabStop) element.tabIndex = isTabStop ? 0 : -1;
    cell.state = state;
    cell.name = name;
    cell.text = text;
    cell.pressed = pressed;
    cell.start = start;
    cell.isTabStop = isTabStop;
  };
  if (only) for (const { x, y } of only) paintCell(rows.get(y)?.cells.get(x), x, y);
  else for (const [y, { cells }] of rows) cells.forEach((cell, x) => void paintCell(cell, x, y));
}

/** Keeps a grid's cells drawn. While it is off, it leaves the grid to React. */
export function usePainter(
  gridRef: RefObject<HTMLElement | null>,
  scene: Scene,
  isOn: boolean,
): void {
  const [rows] = useState<Rows>(() => new Map());
  const { game, viewport, tabStop, names, geometry, hasDigits } = scene;
  const { x, y } = tabStop;
  // A tab stop in view has its element already.
  const isInView =
    x >= viewport.fromX && x < viewport.toX && y >= viewport.fromY && y < viewport.toY;

  useBrowserLayoutEffect(() => {
    if (isOn) return layOut(gridRef.current as HTMLElement, rows, scene);
    for (const { element } of rows.values()) element.remove();
    rows.clear();
  }, [isOn, viewport, geometry, isInView || `${x} ${y}`]);

  useBrowserLayoutEffect(() => {
    if (!isOn) return;
    const press = pressOf(game);
    let held = press.get() ?? [];
    paint(rows, scene);
    return stopAll(
      game.subscribe(({ move, state, previous, cells }) => {
        const { width, paused, start } = state;
        const isLocal = move && paused === previous.paused && start === previous.start;
        const isFew = isLocal && !held[0] && !previous.waiting && cells.length < rows.size * width;
        paint(rows, scene, isFew ? cells.map((cell) => pointOf(width, cell)) : undefined);
      }),
      press.subscribe(() => {
        const before = held;
        held = press.get() ?? [];
        paint(rows, scene, [...before, ...held]);
      }),
    );
  }, [isOn, viewport, geometry, x, y, game, names, hasDigits]);
}
