'use client';

export type { CustomTheme, ThemeName } from './common/themes.js';
export { Board, type BoardProps } from './minesweeper/Board.js';
export type { CellInfo } from './minesweeper/board/Row.js';
export { Cell, type CellProps } from './minesweeper/Cell.js';
export { FaceButton, type FaceButtonProps } from './minesweeper/FaceButton.js';
export { useElapsed } from './minesweeper/hooks/useElapsed.js';
export { useFace } from './minesweeper/hooks/useFace.js';
export type { GameResult } from './minesweeper/hooks/useGameCallbacks.js';
export { useCell, useGameState } from './minesweeper/hooks/useGameState.js';
export { type MinesweeperOptions, useMinesweeper } from './minesweeper/hooks/useMinesweeper.js';
export { LedDisplay, type LedDisplayProps } from './minesweeper/LedDisplay.js';
export type { Labels, Locale } from './minesweeper/labels.js';
export { Minesweeper, type MinesweeperProps } from './minesweeper/Minesweeper.js';
export type { Face } from './minesweeper/skin/skin.js';
