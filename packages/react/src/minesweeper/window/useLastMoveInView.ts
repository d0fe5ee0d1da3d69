import type { Game } from '@minado/core';
import { type RefObject, useEffect } from 'react';
import { keepInView } from '../board/scrolling.js';

/** Follows the solver's moves, and shows the last move when the result has made the board's view smaller. */
export function useLastMoveInView(
  game: Game,
  root: RefObject<HTMLElement | null>,
  isOver: boolean,
  isSolverPlaying: boolean,
): void {
  useEffect(() => {
    const follow = (): void => {
      const grid = root.current?.querySelector<HTMLElement>('[role="grid"]');
      const move = game.moves().at(-1);
      if (grid && move && 'x' in move) keepInView(grid, move, game.getState());
    };
    if (isSolverPlaying) return game.subscribe(follow);
    if (!isOver) return;
    const frame = requestAnimationFrame(follow);
    return () => cancelAnimationFrame(frame);
  }, [game, root, isOver, isSolverPlaying]);
}
