import {
  createMastermind,
  type MastermindGame,
  type MastermindOptions,
} from '@minado/core/mastermind';
import { useKeyed, useLatest } from '../common/hooks.js';
import { useAbandonedDeal } from '../common/useOwnGame.js';

/**
 * Creates a game and keeps it until an option changes in value. It subscribes to nothing: read the
 * game with `useGameState`.
 */
export function useMastermind(options: MastermindOptions = {}): MastermindGame {
  const { level, digits, colors, attempts, rule, seed, code, deal } = options;
  const latest = useLatest(deal);
  const plain = { level, digits, colors, attempts, rule, seed, code };
  // The engine fills in the defaults, so that spelling one out is no change.
  const rules = createMastermind(plain).getState();
  const key = JSON.stringify([rules, seed?.toString(), code, deal === undefined]);

  // A game calls whichever `deal` was passed last, so a new one never restarts it.
  const game = useKeyed(key, () =>
    createMastermind({
      ...plain,
      deal: typeof deal === 'function' ? (request) => (latest.current ?? deal)(request) : deal,
    }),
  );
  useAbandonedDeal(game);
  return game;
}
