import { createHangman, type HangmanGame, type HangmanOptions } from '@minado/core/hangman';
import { useEffect, useMemo, useRef } from 'react';
import { useKeyed, useLatest } from '../common/hooks.js';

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
  const key = JSON.stringify([level, ownLanguage, seed, secret, deal === undefined]) + wordsKey;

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

/** Aborts the pending deal of a game that is no longer used. */
function useAbandonedDeal(game: HangmanGame): void {
  const inUse = useRef<HangmanGame | null>(null);
  useEffect(() => {
    inUse.current = game;
    return () => {
      inUse.current = null;
      // StrictMode runs this and then the effect again, and a restart would skip a seeded match.
      queueMicrotask(() => {
        if (inUse.current !== game && game.getState().status === 'dealing') game.restart();
      });
    };
  }, [game]);
}
