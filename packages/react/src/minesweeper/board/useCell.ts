import type { BoardView, CellState } from '@minado/core';
import { useSyncExternalStore } from 'react';

/** What one cell shows. The component renders again only when that cell changes. */
export function useCell(game: BoardView, x: number, y: number): CellState {
  const read = (): CellState => game.cellAt(x, y);
  return useSyncExternalStore(game.subscribe, read, read);
}
