import type { BoardView } from '@minado/core';
import { useEffect, useState } from 'react';
import { isOver, restart } from '../../game/view.js';
import { useAutoplay } from '../hints/useAutoplay.js';

/** Help that stays on is never stored: a game must not become assisted by a choice of another day. */
export interface SolverHelp {
  showsChances: boolean;
  setShowsChances(isOn: boolean): void;
  isPlaying: boolean;
  setPlaying(isOn: boolean): void;
}

export function useSolverHelp(game: BoardView, isInterrupted: boolean): SolverHelp {
  const [showsChances, setShowsChances] = useState(false);
  const [isPlaying, setPlaying] = useState(false);
  useAutoplay(game, isPlaying && !isInterrupted);

  // The solver plays one game, and never goes on to the next.
  useEffect(() => {
    const stop = game.subscribe(({ move, state }) => {
      if (isOver(state) || (!move && state.status === 'ready')) setPlaying(false);
    });
    return () => {
      stop();
      setPlaying(false);
    };
  }, [game]);

  return {
    showsChances,
    setShowsChances,
    isPlaying,
    setPlaying(isOn) {
      if (isOn && isOver(game.getState())) restart(game);
      setPlaying(isOn);
    },
  };
}
