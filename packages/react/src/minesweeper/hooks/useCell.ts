import type { CellState, Game } from '@minado/core';
import { useSyncExternalStore } from 'react';

/** What one cell shows. The component renders again only when that cell changes. */
export function useCell(game: Game, x: number, y: number): CellState {
  const read = (): CellState => game.cellAt(x, y);
  return useSyncExternalStore(game.subscribe, read, read);
}
