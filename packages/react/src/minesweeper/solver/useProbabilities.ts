import type { Game } from '@minado/core';
import type { Analysis } from '@minado/core/solver';
import { useAnalysis } from './useAnalysis.js';
import { useSolver } from './useSolver.js';

/**
 * Each cell's chance of a mine, kept up to date while the game is in play, and otherwise null. It
 * marks the game as assisted.
 */
export function useProbabilities(game: Game, enabled = true): Analysis | null {
  return useAnalysis(game, useSolver(enabled)?.help);
}
