import type { HangmanGame, HangmanState } from '@minado/core/hangman';
import { useState } from 'react';

interface Guessing {
  /** Tries typed text as a guess. What is not one of the match's letters costs nothing. */
  type(text: string, isComposing?: boolean): void;
  /** Whether the last thing typed was refused. */
  isRefused: boolean;
}

export function useGuessing(game: HangmanGame, state: HangmanState): Guessing {
  const [refusedAt, setRefusedAt] = useState<HangmanState | null>(null);
  return {
    type(text, isComposing) {
      try {
        game.guess(text);
      } catch (error) {
        if ((error as { code?: unknown } | null)?.code !== 'invalid-guess') throw error;
        if (!isComposing) setRefusedAt(game.getState());
      }
    },
    isRefused: refusedAt === state,
  };
}
