import type { BoardView } from '@minado/core';
import { useSteadyView } from '../../game/identity.js';
import { isPressable, pressOf, usePressedGame } from '../input/press.js';
import type { Face } from '../skin/icons.js';

/** The face's mood, which follows the game and any press on a `Board` that shows it. */
export function useFace(game: BoardView): Face {
  return usePressedGame(useSteadyView(game), (): Face => {
    const { status } = game.getState();
    if (status === 'won') return 'cool';
    if (status === 'lost') return 'dead';
    const isHeld = isPressable(game) && pressOf(game).get();
    return isHeld || status === 'dealing' ? 'surprised' : 'happy';
  });
}
