// What no person could do. The manual's page on the ranking gives the grounds for each figure.
import type { Level } from '@minado/core';
import { loadHangman } from '@minado/core/hangman';
import { loadMastermind } from '@minado/core/mastermind';
import { measure, parseSave } from '@minado/core/replay';
import type { Result } from '../database/tables.js';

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
const LEAST_MS_PER_HANGMAN_MOVE = 100;
const LEAST_MS_PER_MASTERMIND_GUESS = 500;
export const MOST_MATCHES_A_MINUTE = 20;

export function leastTimeToClear(level: Level, bbbv: number): number {
  const { leastMs, mostBbbvPerSecond } = MINESWEEPER_LIMITS[level];
  return Math.max(leastMs, (1000 * (bbbv - 1)) / mostBbbvPerSecond);
}

/** The fewest milliseconds in which a person could play a game. Its first move takes no time. */
export function leastTimeFor({
  game,
  level,
  record,
}: Pick<Result, 'game' | 'level' | 'record'>): number {
  if (game === 'hangman')
    return LEAST_MS_PER_HANGMAN_MOVE * (loadHangman(record).moves().length - 1);
  if (game === 'mastermind')
    return LEAST_MS_PER_MASTERMIND_GUESS * (loadMastermind(record).getState().turns.length - 1);
  const { bbbv } = measure(parseSave(record).layout);
  return leastTimeToClear(level.replace('-no-guess', '') as Level, bbbv);
}
