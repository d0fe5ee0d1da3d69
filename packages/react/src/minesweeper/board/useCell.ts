import type { BoardView, CellState } from '@minado/core';
import { useReading } from '../../game/useGameState.js';

/** What one cell shows. The component renders again only when that cell changes. */
export function useCell(game: BoardView, x: number, y: number): CellState {
  return useReading(game, () => game.cellAt(x, y));
}
