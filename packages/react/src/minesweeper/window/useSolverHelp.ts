import type { Game } from '@minado/core';
import { useEffect, useState } from 'react';
import { useAutoplay } from '../hints/useAutoplay.js';

/** Help that stays on is never stored: a game must not become assisted by a choice of another day. */
export interface SolverHelp {
  showsChances: boolean;
  setShowsChances(isOn: boolean): void;
  isPlaying: boolean;
  setPlaying(isOn: boolean): void;
}

export function useSolverHelp(game: Game, isInterrupted: boolean): SolverHelp {
  const [showsChances, setShowsChances] = useState(false);
  const [isPlaying, setPlaying] = useState(false);
  useAutoplay(game, isPlaying && !isInterrupted);

  // The solver plays one game, and never goes on to the next.
  useEffect(() => {
    const stop = game.subscribe(({ move, state: { status } }) => {
      if (status === 'won' || status === 'lost' || (!move && status === 'ready')) setPlaying(false);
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
      const { status } = game.getState();
      if (isOn && (status === 'won' || status === 'lost')) game.restart();
      setPlaying(isOn);
    },
  };
}
