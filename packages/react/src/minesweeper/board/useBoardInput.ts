import type { BoardView, Point } from '@minado/core';
import { type RefObject, useCallback, useRef, useState, useSyncExternalStore } from 'react';
import { useGameState } from '../../game/useGameState.js';
import { stopAll } from '../../ui/cleanup.js';
import { listen } from '../../ui/dom.js';
import { useBrowserLayoutEffect, useLatest } from '../../ui/hooks.js';
import { createStore, type Store } from '../../ui/store.js';
import { type ControlOptions, cellOfEvent, createControls } from '../input/controls.js';
import { nearestCell, playKey } from '../input/keyboard.js';
import { trackMouse } from '../input/path.js';
import { attachPointer } from '../input/pointer.js';

interface Roving {
  /** The board's one tab stop. It is always rendered, even outside the visible window. */
  tabStop: Point;
  start: Point | null;
  visited: Store<Point | null>;
}

export function useTabStop(game: BoardView): Roving {
  const board = game.getState();
  const start = useGameState(game, (state) => state.start);
  // A store renders before the next key. State would not in a shadow root, where React cannot tell
  // that a native event is urgent.
  const [visited] = useState(() => createStore<Point | null>(null));
  const { x, y } = useSyncExternalStore(visited.subscribe, visited.get, visited.get) ??
    start ?? { x: 0, y: 0 };
  const tabStop = { x: Math.min(x, board.width - 1), y: Math.min(y, board.height - 1) };
  return { tabStop: nearestCell(board, tabStop), start, visited };
}

/** Wires the pointer and the keyboard to a grid, and returns the function that moves its focus. */
export function useBoardInput(
  game: BoardView,
  gridRef: RefObject<HTMLElement | null>,
  { start, visited }: Roving,
  options: ControlOptions,
): (cell: Point) => void {
  const latestOptions = useLatest(options);
  const awaitingFocus = useRef<Point | null>(null);

  const focusCell = useCallback(
    (cell: Point): void => {
      const element = gridRef.current?.querySelector<HTMLElement>(
        `[data-x="${cell.x}"][data-y="${cell.y}"]`,
      );
      awaitingFocus.current = element ? null : cell;
      visited.set(cell);
      element?.focus({ preventScroll: true });
      element?.scrollIntoView?.({ block: 'nearest', inline: 'nearest' });
    },
    [gridRef, visited],
  );

  // Nothing else can be played until the start cell is, so it becomes the tab stop.
  useBrowserLayoutEffect(() => {
    const grid = gridRef.current;
    if (!start || !grid) return;
    const hasFocus = grid.matches(':focus-within');
    visited.set(start);
    if (hasFocus) focusCell(start);
  }, [start, gridRef, visited, focusCell]);

  // A cell outside the window can take the focus only once it has been rendered.
  useBrowserLayoutEffect(() => {
    if (awaitingFocus.current) focusCell(awaitingFocus.current);
  });

  useBrowserLayoutEffect(() => {
    const grid = gridRef.current;
    if (!grid) return;
    const controls = createControls(game, () => latestOptions.current);
    // Browsers show the focus ring after any key, even the Shift of a chord or F2. A mouse player
    // sees it only after a key that plays.
    const noteInput = (input: 'pointer' | 'keys'): void => grid.setAttribute('data-input', input);

    return stopAll(
      attachPointer(grid, controls),
      trackMouse(grid, game),
      listen(grid, {
        pointerdown: () => noteInput('pointer'),
        keyup: (event) => event.key === 'Tab' && noteInput('keys'),
        focusin(event) {
          const cell = cellOfEvent(grid, event);
          if (cell) visited.set(cell);
        },
        keydown(event) {
          const cell = cellOfEvent(grid, event);
          const next = cell && playKey(event, cell, game, controls);
          if (!next) return;
          noteInput('keys');
          focusCell(next);
        },
      }),
    );
  }, [game, gridRef, latestOptions, visited, focusCell]);

  return focusCell;
}
