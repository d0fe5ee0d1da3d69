import {
  createMastermind,
  type MastermindGame,
  type MastermindOptions,
} from '@minado/core/mastermind';
import { useState } from 'react';

/** A game in which some guesses have been made, made once for a story. */
export function usePlayedGame(
  options: MastermindOptions,
  guesses: readonly string[],
): MastermindGame {
  const [game] = useState(() => {
    const played = createMastermind(options);
    for (const guess of guesses) played.guess(guess);
    return played;
  });
  return game;
}
