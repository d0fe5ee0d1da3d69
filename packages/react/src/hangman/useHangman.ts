import {
  createHangman,
  type Deal,
  type HangmanGame,
  type HangmanOptions,
  loadHangman,
  saveHangman,
} from '@minado/core/hangman';
import { useMemo } from 'react';
import { openSession } from '../game/keeping/session.js';
import type { StorageOptions } from '../game/keeping/storage.js';
import { useKeptGame } from '../game/keeping/useKeptGame.js';
import { useAbandonedDeal } from '../game/useOwnGame.js';
import { useKeyed, useLatest } from '../ui/hooks.js';

/**
 * Creates a game and keeps it until an option changes in value. It subscribes to nothing: read the
 * game with `useGameState` from `@minado/react`.
 */
export function useHangman(options: HangmanOptions & StorageOptions = {}): HangmanGame {
  const { level = 'easy', language = 'en', seed, words, secret, deal: given } = options;
  const latest = useLatest(given);
  // A list can be long, so it is spelled out only when it is another array.
  const wordsKey = useMemo(() => JSON.stringify(words), [words]);
  // The language picks no words where the host gives them, so it must not restart such a game.
  const ownLanguage = secret || (words && !given) ? null : language;
  // Stored games hold a digest of this, so it must stay the same for the same options.
  const fit =
    JSON.stringify([level, ownLanguage, seed?.toString(), secret, given === undefined]) + wordsKey;

  // A game calls whichever `deal` was passed last, so a new function never restarts it.
  const deal: Deal | undefined =
    typeof given === 'function' ? (request) => (latest.current ?? given)(request) : given;
  const fresh = useKeyed(fit + options.storageKey, () =>
    createHangman({ level, language, seed, words, secret, deal }),
  );
  useAbandonedDeal(fresh);

  return useKeptGame(fresh, options, (storage) =>
    openSession(fresh, () => ({
      ...storage(),
      fit,
      save: saveHangman,
      load: (save) => loadHangman(save, { deal, words }),
    })),
  );
}
