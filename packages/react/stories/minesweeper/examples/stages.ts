import { createGame, type Game, type GameOptions } from '@minado/core';
import type { Stage } from '../../kit/staged.js';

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
      for (const [x, symbol] of [...row].entries()) {
        if (symbol === '.' && game.cellAt(x, y) === 'covered') game.reveal(x, y);
      }
    }
  },
};

export const revealCentre = (game: Game): void => game.reveal(4, 4);

export function stage(
  play?: (game: Game) => void,
  options: GameOptions = { layout: LAYOUT },
): Stage<Game, GameOptions> {
  return { create: createGame, options, play };
}
