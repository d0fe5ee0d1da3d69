import { createGame, type Game, type GameOptions } from '@minado/core';
import { useState } from 'react';

const LAYOUT = [
  '....*....',
  '*........',
  '.........',
  '*........',
  '.......**',
  '......*..',
  '*....*...',
  '.*.......',
  '....*....',
];

export const POSITIONS = {
  ready(): void {},
  playing(game: Game): void {
    game.reveal(7, 1);
    game.mark(4, 0);
    game.mark(0, 1);
    game.mark(0, 2);
    game.mark(0, 2);
  },
  paused(game: Game): void {
    POSITIONS.playing(game);
    game.pause();
  },
  lost(game: Game): void {
    POSITIONS.playing(game);
    game.mark(8, 8);
    game.reveal(6, 5);
  },
  won(game: Game): void {
    for (const [y, row] of LAYOUT.entries()) {
      for (const [x, symbol] of [...row].entries()) if (symbol === '.') game.reveal(x, y);
    }
  },
};

/** A game that has been played up to some position, made once for a story. */
export function useStagedGame(
  stage: (game: Game) => void,
  options: GameOptions = { layout: LAYOUT },
): Game {
  const [game] = useState(() => {
    const staged = createGame(options);
    stage(staged);
    return staged;
  });
  return game;
}
