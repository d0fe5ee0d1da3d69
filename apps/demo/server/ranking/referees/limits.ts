// What no person could do. The manual's page on the ranking gives the grounds for each figure.
import type { Level } from '@minado/core';

interface LevelLimits {
  /** The community ranks no easier board. */
  leastBbbv: number;
  /** About half the world record. */
  leastMs: number;
  mostBbbvPerSecond: number;
}

export const MINESWEEPER_LIMITS: Readonly<Record<Level, LevelLimits>> = {
  beginner: { leastBbbv: 2, leastMs: 45, mostBbbvPerSecond: 30 },
  intermediate: { leastBbbv: 30, leastMs: 3000, mostBbbvPerSecond: 20 },
  expert: { leastBbbv: 100, leastMs: 13_000, mostBbbvPerSecond: 15 },
};
/** The chance of surviving all of a game's guesses. */
export const LEAST_LUCK = 1e-6;
export const LEAST_MS_PER_HANGMAN_MOVE = 100;
export const LEAST_MS_PER_MASTERMIND_GUESS = 500;
export const MOST_MATCHES_A_MINUTE = 20;
export const FIRST_GUESS_WINS_APART_MS = 3_600_000;

export function isTooFast(level: Level, bbbv: number, milliseconds: number): boolean {
  const { leastMs, mostBbbvPerSecond } = MINESWEEPER_LIMITS[level];
  // The first click takes no time.
  return milliseconds < Math.max(leastMs, (1000 * (bbbv - 1)) / mostBbbvPerSecond);
}
