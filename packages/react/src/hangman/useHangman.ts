import {
  createHangman,
  type Deal,
  type HangmanGame,
  type HangmanOptions,
  type Language,
  loadHangman,
  saveHangman,
} from '@minado/core/hangman';
import { useMemo } from 'react';
import type { StorageOptions } from '../game/keeping/storage.js';
import { useOpenSession } from '../game/keeping/useSession.js';
import { useLatestCall } from '../ui/hooks.js';

const LANGUAGES: readonly Language[] = ['en', 'pt-BR'];

/**
 * Creates a game and keeps it until an option changes in value. It subscribes to nothing: read the
 * game with `useGameState` from `@minado/react`.
 */
export function useHangman(options: HangmanOptions & StorageOptions = {}): HangmanGame {
  const { level = 'easy', seed, words, secret, storageKey, storage, onStorageProblem } = options;
  const deal: Deal | undefined = useLatestCall(options.deal);
  const language = useLatestCall(options.language ?? 'en');
  // A list can be long, so it is spelled out only when it is another array.
  const wordsKey = useMemo(() => JSON.stringify(words), [words]);

  // Stored games hold a digest of this, so it must stay the same for the same options.
  const fitIn = (listLanguage: string): string => {
    // The language picks no words where the host gives them, so it must not restart such a game.
    const ownLanguage = secret || (words && !deal) ? null : listLanguage;
    return JSON.stringify([level, ownLanguage, seed?.toString(), secret, !deal]) + wordsKey;
  };
  const isAnyLanguage = typeof language === 'function';

  return useOpenSession({
    ...{ storageKey, storage, onStorageProblem },
    fit: fitIn(isAnyLanguage ? 'any' : language),
    otherFits: isAnyLanguage ? LANGUAGES.map(fitIn) : [],
    create: () => createHangman({ level, language, seed, words, secret, deal }),
    save: saveHangman,
    load: (save) => loadHangman(save, { deal, words, language }),
  }).game;
}
