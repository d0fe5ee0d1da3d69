import type { HangmanView } from '@minado/core/hangman';
import { useEffect, useState } from 'react';

interface Guessing {
  /** Tries typed text as a guess. What is not one of the match's letters costs nothing. */
  type(text: string, isComposing?: boolean): void;
  /** Whether the last thing typed was refused. */
  isRefused: boolean;
}

export function useGuessing(game: HangmanView): Guessing {
  const [isRefused, setRefused] = useState(false);
  useEffect(() => {
    setRefused(false);
    return game.subscribe(() => setRefused(false));
  }, [game]);
  return {
    type(letter, isComposing) {
      try {
        game.play({ type: 'guess', letter });
      } catch (error) {
        if ((error as { code?: unknown } | null)?.code !== 'invalid-guess') throw error;
        if (!isComposing) setRefused(true);
      }
    },
    isRefused,
  };
}
