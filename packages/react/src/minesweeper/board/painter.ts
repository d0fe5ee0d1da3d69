// Draws the cells straight into the DOM, in half the time that React takes for them. React renders
// the same cells on a server, and wherever a cell holds the host's own content.
import type { BoardView, CellState, GameEvent, Point } from '@minado/core';
import { type RefObject, useState } from 'react';
import { stopAll } from '../../ui/cleanup.js';
import { useBrowserLayoutEffect } from '../../ui/hooks.js';
import { pressOf } from '../input/press.js';
import type { CellNames } from '../labels.js';
import { cellReader, cellText, gapOf } from './cells.js';
import { hasCell, type Shape } from './geometry.js';
import { spread, spreadRows, type Viewport } from './useViewport.js';

export interface Scene {
  game: BoardView;
  viewport: Viewport;
  tabStop: Point;
  names: CellNames;
  isHex: boolean;
  outline: Shape['shape'];
}

type Places = [index: number, gap: number][];

interface Slot {
  readonly element: HTMLElement;
  gap: number;
}

interface PaintedCell extends Slot {
  state: CellState;
  pressed: boolean;
  start: boolean;
}

interface PaintedRow extends Slot {
  readonly cells: Map<number, PaintedCell>;
}

function create(page: Document, attributes: Record<string, string>): HTMLElement {
  const element = page.createElement('div');
  for (const name in attributes) element.setAttribute(name, attributes[name] as string);
  return element;
}

let isTextNeeded: boolean | undefined;

/** Text in every cell doubles the time to lay a board out, so only iOS, where VoiceOver needs it, has it. */
function label(element: HTMLElement, state: CellState, name: string): void {
  isTextNeeded ??= globalThis.CSS?.supports?.('-webkit-touch-callout', 'none') ?? true;
  const text = cellText(state, name);
  element.setAttribute('data-state', String(state));
  element.setAttribute('aria-label', name);
  element.textContent = text !== name || isTextNeeded ? text : '';
}

function blankCell(page: Document, x: number, names: CellNames): HTMLElement {
  const element = create(page, {
    class: 'minado-cell',
    role: 'gridcell',
    'aria-colindex': `${x + 1}`,
    tabindex: '-1',
    'data-x': `${x}`,
  });
  label(element, 'covered', names.covered);
  return element;
}

/** Makes a parent's children the wanted ones, in order. Those that stay are never moved, or they would lose the focus. */
function arrange<Child extends Slot>(
  parent: HTMLElement,
  children: Map<number, Child>,
  wanted: Places,
  side: 'marginLeft' | 'marginTop',
  make: (index: number) => Child,
): void {
  const kept = new Set(wanted.map(([index]) => index));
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

function adopt(element: HTMLElement, y: number, gap: number): PaintedCell {
  element.setAttribute('data-y', `${y}`);
  return { element, gap, state: 'covered', pressed: false, start: false };
}

/** Makes rows of covered cells. Copying a whole row costs far less than building it. */
function rowMaker(page: Document, columns: Places, names: CellNames): (y: number) => PaintedRow {
  let blank: HTMLElement | undefined;
  return (y) => {
    if (!blank) {
      blank = create(page, { class: 'minado-row', role: 'row' });
      const makeBlank = (x: number): Slot => ({ element: blankCell(page, x, names), gap: 0 });
      arrange(blank, new Map(), columns, 'marginLeft', makeBlank);
    }
    const element = blank.cloneNode(true) as HTMLElement;
    element.setAttribute('aria-rowindex', `${y + 1}`);
    const cells = new Map<number, PaintedCell>();
    let cell = element.firstChild as HTMLElement;
    for (const place of columns) {
      cells.set(place[0], adopt(cell, y, place[1]));
      cell = cell.nextSibling as HTMLElement;
    }
    return { element, gap: 0, cells };
  };
}

class Painter {
  private readonly rows = new Map<number, PaintedRow>();
  private scene: Scene | undefined;
  private tabStop: HTMLElement | undefined;
  private held: readonly Point[] = [];
  private isStale = false;

  draw(grid: HTMLElement, scene: Scene): void {
    const before = this.scene;
    this.scene = scene;
    const { x, y } = scene.tabStop;
    const isSame = (['game', 'viewport', 'names', 'isHex', 'outline'] as const).every(
      (key) => before?.[key] === scene[key],
    );
    if (!isSame || this.isStale || !this.rows.get(y)?.cells.has(x)) {
      this.isStale = false;
      this.layOut(grid, scene);
      this.paintAll(before !== undefined && before.names !== scene.names);
    }
    const tabStop = this.rows.get(y)?.cells.get(x)?.element;
    if (tabStop === this.tabStop) return;
    this.tabStop?.setAttribute('tabindex', '-1');
    tabStop?.setAttribute('tabindex', '0');
    this.tabStop = tabStop;
  }

  clear(): void {
    for (const { element } of this.rows.values()) element.remove();
    this.rows.clear();
    this.scene = undefined;
  }

  /** Keeps the cells up to date with a game, until the returned function is called. */
  follow(game: BoardView): () => void {
    const paintHeld = (): void => {
      const before = this.held;
      this.held = pressOf(game).get() ?? [];
      this.paintSome([...before, ...this.held]);
    };
    const onEvent = ({ move, state, previous, cells }: GameEvent): void => {
      const isLocal = move && state.paused === previous.paused && state.start === previous.start;
      if (!isLocal || cells.length > this.rows.size * state.width || this.held.length > 0)
        this.paintAll(false);
      else
        this.paintSome(
          Array.from(cells, (cell) => ({
            x: cell % state.width,
            y: Math.floor(cell / state.width),
          })),
        );
    };
    // Suspense stops this while it hides a board, so the next drawing must catch up.
    const noteAbsence = (): void => {
      this.isStale = true;
    };
    return stopAll(game.subscribe(onEvent), pressOf(game).subscribe(paintHeld), noteAbsence);
  }

  private layOut(grid: HTMLElement, { viewport, tabStop, names, isHex, outline }: Scene): void {
    const page = grid.ownerDocument;
    const { fromX, toX } = viewport;
    const earlierRows = new Set(this.rows.keys());
    const makeRow = rowMaker(page, outline ? [] : spread(fromX, toX, -1), names);
    arrange(grid, this.rows, spreadRows(viewport, tabStop.y, outline), 'marginTop', makeRow);
    for (const [y, { element, cells }] of this.rows) {
      element.toggleAttribute('data-shifted', isHex && y % 2 === 1);
      if (!outline && !earlierRows.has(y) && y !== tabStop.y) continue;
      const columns = spread(fromX, toX, y === tabStop.y ? tabStop.x : -1, outline?.[y]);
      arrange(element, cells, columns, 'marginLeft', (x) => adopt(blankCell(page, x, names), y, 0));
    }
  }

  private paintAll(isRenamed: boolean): void {
    const paint = this.brush(isRenamed);
    for (const [y, { cells }] of this.rows) cells.forEach((cell, x) => void paint(cell, x, y));
  }

  private paintSome(points: readonly Point[]): void {
    const paint = this.brush(false);
    for (const { x, y } of points) paint(this.rows.get(y)?.cells.get(x), x, y);
  }

  private brush(isRenamed: boolean): (cell: PaintedCell | undefined, x: number, y: number) => void {
    if (!this.scene) return () => {};
    const { game, names } = this.scene;
    const board = game.getState();
    const read = cellReader(game);
    return (cell, x, y) => {
      // A board that has just changed its shape is laid out again in the next render.
      if (!cell || !hasCell(board, x, y)) return;
      const { state, pressed, start } = read(x, y);
      if (pressed !== cell.pressed) cell.element.toggleAttribute('data-pressed', pressed);
      if (start !== cell.start) cell.element.toggleAttribute('data-start', start);
      if (state !== cell.state || start !== cell.start || isRenamed)
        label(cell.element, state, names[start ? 'start' : state]);
      cell.state = state;
      cell.pressed = pressed;
      cell.start = start;
    };
  }
}

/** Keeps a grid's cells drawn. With no scene, it leaves the grid to React. */
export function usePainter(gridRef: RefObject<HTMLElement | null>, scene: Scene | null): void {
  const [painter] = useState(() => new Painter());
  const game = scene?.game;
  useBrowserLayoutEffect(() => {
    if (scene && gridRef.current) painter.draw(gridRef.current, scene);
    else painter.clear();
  });
  useBrowserLayoutEffect(() => game && painter.follow(game), [game, painter]);
}
