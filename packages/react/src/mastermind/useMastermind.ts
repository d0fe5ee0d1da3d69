import {
  createMastermind,
  type Deal,
  loadMastermind,
  type MastermindGame,
  type MastermindOptions,
  saveMastermind,
} from '@minado/core/mastermind';
import { openSession } from '../game/keeping/session.js';
import type { StorageOptions } from '../game/keeping/storage.js';
import { useKeptGame } from '../game/keeping/useKeptGame.js';
import { useAbandonedDeal } from '../game/useOwnGame.js';
import { useKeyed, useLatest } from '../ui/hooks.js';

/**
 * Creates a game and keeps it until an option changes in value. It subscribes to nothing: read the
 * game with `useGameState`.
 */
export function useMastermind(options: MastermindOptions & StorageOptions = {}): MastermindGame {
  const { level, seed, code, deal: given } = options;
  const latest = useLatest(given);
  // The engine fills in the defaults, so that spelling one out is no change.
  const { digits, colors, attempts, rule } = createMastermind(options).getState();
  const plain = { level, digits, colors, attempts, rule, seed, code };
  // Stored games hold a digest of this, so it must stay the same for the same options.
  const fit = JSON.stringify([
    digits,
    colors,
    attempts,
    rule,
    seed?.toString(),
    code,
    given === undefined,
  ]);

  // A game calls whichever `deal` was passed last, so a new one never restarts it.
  const deal: Deal | undefined = given && ((request) => (latest.current ?? given)(request));
  const fresh = useKeyed(fit + options.storageKey, () => createMastermind({ ...plain, deal }));
  useAbandonedDeal(fresh);

  return useKeptGame(fresh, options, (storage) =>
    openSession(fresh, () => ({
      ...storage(),
      fit,
      save: saveMastermind,
      load: (save) => loadMastermind(save, { deal }),
    })),
  );
}
