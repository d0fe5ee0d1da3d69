import type { BoardView } from '@minado/core';
import { type RefObject, useEffect } from 'react';
import { isOver } from '../../game/view.js';
import { useLatest } from '../../ui/hooks.js';
import { keepInView } from '../board/scrolling.js';

/** Follows the solver's moves, and shows the last move when the result has made the board's view smaller. */
export function useLastMoveInView(
  game: BoardView,
  root: RefObject<HTMLElement | null>,
  isSolverPlaying: boolean,
): void {
  const followsAll = useLatest(isSolverPlaying);
  useEffect(
    () =>
      game.subscribe(({ move, state }) => {
        const grid = root.current?.querySelector<HTMLElement>('[role="grid"]');
        if (!grid || !move || !('x' in move)) return;
        const follow = (): void => keepInView(grid, move, state);
        if (isOver(state)) requestAnimationFrame(follow);
        else if (followsAll.current) follow();
      }),
    [game, root, followsAll],
  );
}
