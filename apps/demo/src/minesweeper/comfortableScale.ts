import type { BoardSize } from '@minado/core';
import type { Screen } from '../desktop/useScreen.js';

// In the game's pixels: the frame with the window around it. In CSS pixels: what lies below.
const WINDOW_WIDTH = 26;
const WINDOW_HEIGHT = 107;
const TASKBAR_HEIGHT = 42;
const FLAG_SWITCH_HEIGHT = 52;
const CELL_SIZE = 16;
const MIN_COLUMNS = 8;
const TALL_SCREEN = 1000;

/** The board can scroll, but the header cannot, so its width limits the scale. */
export function largestScale(screen: Screen): number {
  return Math.floor((screen.width / (MIN_COLUMNS * CELL_SIZE + WINDOW_WIDTH)) * 4) / 4;
}

/**
 * The largest scale, within reason, at which the window fits the screen. Where cells would be too
 * small to hit, the board keeps a playable size and scrolls.
 */
export function comfortableScale(board: BoardSize, screen: Screen, hasFlagSwitch: boolean): number {
  const height = screen.height - TASKBAR_HEIGHT - (hasFlagSwitch ? FLAG_SWITCH_HEIGHT : 0);
  const byWidth = screen.width / (Math.max(MIN_COLUMNS, board.width) * CELL_SIZE + WINDOW_WIDTH);
  const byHeight = height / (board.height * CELL_SIZE + WINDOW_HEIGHT);
  // On a phone held sideways, seeing the whole board is worth smaller cells.
  const smallest = screen.isTouch && (byHeight < 1 || byHeight >= 1.25) ? 1.25 : 1;
  const largest = screen.isTouch || screen.height >= TALL_SCREEN ? 3 : 2;

  const mustScrollAcross = byWidth < smallest;
  const room = mustScrollAcross ? Math.min(byHeight, 2) : Math.min(byWidth, byHeight, largest);
  // Pixel art is at its best when each of its pixels is a whole number of the screen's.
  const whole = Math.floor(room * screen.pixelRatio) / screen.pixelRatio;
  return Math.max(
    smallest,
    whole >= room * 0.75 && whole >= smallest ? whole : Math.floor(room * 4) / 4,
  );
}
