import type { BoardView } from '@minado/core';
import { useEffect } from 'react';
import { useSteadyView } from '../../game/identity.js';
import { useLoaded } from '../../ui/useLoaded.js';

const loadAutoplay = (): Promise<typeof import('./autoplay.js')> => import('./autoplay.js');

/** Lets the solver play a game, a move at a time, as an assisted game. It waits out a pause. */
export function useAutoplay(game: BoardView, enabled = true): void {
  const view = useSteadyView(game);
  const player = useLoaded(loadAutoplay, enabled);
  useEffect(() => player?.autoplay(view), [view, player]);
}
