import {
  createMastermind,
  loadMastermind,
  type MastermindGame,
  type MastermindOptions,
  saveMastermind,
} from '@minado/core/mastermind';
import type { StorageOptions } from '../game/keeping/storage.js';
import { useOpenSession } from '../game/keeping/useSession.js';
import { useLatestCall } from '../ui/hooks.js';

/**
 * Creates a game and keeps it until an option changes in value. It subscribes to nothing: read the
 * game with `useGameState`.
 */
export function useMastermind(options: MastermindOptions & StorageOptions = {}): MastermindGame {
  const { seed, code, storageKey, storage, onStorageProblem } = options;
  const deal = useLatestCall(options.deal);
  // The engine fills in the defaults, so that spelling one out is no change.
  const { digits, colors, attempts, rule } = createMastermind(options).getState();

  return useOpenSession({
    ...{ storageKey, storage, onStorageProblem },
    // Stored games hold a digest of this, so it must stay the same for the same options.
    fit: JSON.stringify([digits, colors, attempts, rule, seed?.toString(), code, !deal]),
    create: () => createMastermind({ ...options, deal }),
    save: saveMastermind,
    load: (save) => loadMastermind(save, { deal }),
  }).game;
}
