import { createHangman, type HangmanGame, type HangmanOptions } from '@minado/core/hangman';
import { useMemo } from 'react';
import { useKeyed, useLatest } from '../common/hooks.js';
import { useAbandonedDeal } from '../common/useOwnGame.js';

/**
 * Creates a game and keeps it until an option changes in value. It subscribes to nothing: read the
 * game with `useGameState` from `@minado/react`.
 */
export function useHangman(options: HangmanOptions = {}): HangmanGame {
  const { level = 'easy', language = 'en', seed, words, secret, deal } = options;
  const latest = useLatest(deal);
  // A list can be long, so it is spelled out only when it is another array.
  const wordsKey = useMemo(() => JSON.stringify(words), [words]);
  // The language picks no words where the host gives them, so it must not restart such a game.
  const ownLanguage = secret || (words && !deal) ? null : language;
  const key =
    JSON.stringify([level, ownLanguage, seed?.toString(), secret, deal === undefined]) + wordsKey;

  // A game calls whichever `deal` was passed last, so a new function never restarts it.
  const game = useKeyed(key, () =>
    createHangman({
      ...{ level, language, seed, words, secret },
      deal: typeof deal === 'function' ? (request) => (latest.current ?? deal)(request) : deal,
    }),
  );

  useAbandonedDeal(game);
  return game;
}
