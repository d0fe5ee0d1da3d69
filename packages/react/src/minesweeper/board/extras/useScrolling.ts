import type { BoardView } from '@minado/core';
import { type RefObject, useEffect } from 'react';
import { useGameState } from '../../../game/useGameState.js';
import { useBrowserLayoutEffect } from '../../../ui/hooks.js';
import { centreOn } from '../scrolling.js';
import type { Side } from '../useViewport.js';

/** What a board needs once it is cut off at some of its sides. */
export function useScrolling(
  game: BoardView,
  grid: RefObject<HTMLElement | null>,
  clipped: readonly Side[],
): void {
  const scrollsDown = clipped.includes('top') || clipped.includes('bottom');
  const scrollsAcross = clipped.includes('left') || clipped.includes('right');
  // After a frame, because a size must not change while sizes are being reported.
  useEffect(() => {
    const style = grid.current?.parentElement?.style;
    if (!style || !(scrollsDown || scrollsAcross)) return;
    const frame = requestAnimationFrame(() => {
      // A browser widens the board for its scrollbar only if told that there always is one.
      style.overflowY = scrollsDown ? 'scroll' : '';
      // A pan past the edge would be the browser's Back gesture.
      style.overscrollBehaviorX = scrollsAcross ? 'contain' : '';
    });
    return () => {
      cancelAnimationFrame(frame);
      requestAnimationFrame(() => Object.assign(style, { overflowY: '', overscrollBehaviorX: '' }));
    };
  }, [grid, scrollsDown, scrollsAcross]);

  // Nothing else can be played until the start cell is, so it is brought into view.
  const start = useGameState(game, (state) => state.start);
  useBrowserLayoutEffect(() => {
    if (start && grid.current) centreOn(grid.current, start, game.getState());
  }, [start, game, grid]);
}
