import {
  createHangman,
  type Deal,
  type HangmanGame,
  type HangmanOptions,
  type Language,
  limits,
  loadHangman,
  saveHangman,
} from '@minado/core/hangman';
import { useMemo } from 'react';
import type { StorageOptions } from '../game/keeping/storage.js';
import { useOpenSession } from '../game/keeping/useSession.js';
import { useLatestCall } from '../ui/hooks.js';

const LANGUAGES: readonly Language[] = ['en', 'pt-BR'];
const USUAL: Record<string, unknown> = { misses: limits.misses, playOn: false, canStop: true };

/**
 * Creates a game and keeps it until an option changes in value. It subscribes to nothing: read the
 * game with `useGameState` from `@minado/react`.
 */
export function useHangman(options: HangmanOptions & StorageOptions = {}): HangmanGame {
  const { level = 'easy', seed, words, secret, storageKey, storage, onStorageProblem } = options;
  const { alphabet, misses, length, playOn, canStop } = options;
  const rules = { alphabet, misses, length, playOn, canStop };
  const deal: Deal | undefined = useLatestCall(options.deal);
  const language = useLatestCall(options.language ?? 'en');
  // A list can be long, so it is spelled out only when it is another array.
  const wordsKey = useMemo(() => JSON.stringify(words), [words]);

  // Stored games hold a digest of this, so it must stay the same for the same options.
  const fitIn = (listLanguage: string): string => {
    // Where the host gives the words, these languages neither pick them nor change their letters.
    const isIdle = (secret || (words && !deal)) && ['any', ...LANGUAGES].includes(listLanguage);
    const changed = Object.entries(rules).filter(
      ([name, value]) => value !== undefined && value !== USUAL[name],
    );
    return (
      JSON.stringify([
        level,
        isIdle ? null : listLanguage,
        seed?.toString(),
        secret,
        !deal,
        ...changed,
      ]) + wordsKey
    );
  };
  const isAnyLanguage = typeof language === 'function';

  return useOpenSession({
    ...{ storageKey, storage, onStorageProblem },
    fit: fitIn(isAnyLanguage ? 'any' : language),
    otherFits: isAnyLanguage ? LANGUAGES.map(fitIn) : [],
    create: () => createHangman({ level, language, seed, words, secret, deal, ...rules }),
    save: saveHangman,
    load: (save) => loadHangman(save, { deal, words, language, alphabet }),
  }).game;
}
