import type { PlayedGame } from '../stores/history.js';

export interface Summary {
  played: number;
  winRate: number | null;
  streak: number;
  longestStreak: number;
  /** The times of the wins that were fair, oldest first. */
  times: number[];
  best: number | null;
  average: number | null;
}

/** Sums up games that are given oldest first. One with help, or on a known board, only counts as played. */
export function summarize(games: readonly PlayedGame[]): Summary {
  const times: number[] = [];
  const fairGames = games.filter(({ unfair }) => !unfair);
  let [streak, longestStreak] = [0, 0];
  for (const { result, milliseconds } of fairGames) {
    streak = result === 'won' ? streak + 1 : 0;
    longestStreak = Math.max(longestStreak, streak);
    if (result === 'won') times.push(milliseconds);
  }
  const hasTimes = times.length > 0;
  return {
    played: games.length,
    winRate: fairGames.length > 0 ? times.length / fairGames.length : null,
    streak,
    longestStreak,
    times,
    best: hasTimes ? times.reduce((best, time) => Math.min(best, time)) : null,
    average: hasTimes ? times.reduce((sum, time) => sum + time) / times.length : null,
  };
}

/** Each value's mean with up to `span - 1` of those before it. */
export function movingAverage(values: readonly number[], span: number): number[] {
  let sum = 0;
  return values.map((value, i) => {
    sum += value - (values[i - span] ?? 0);
    return sum / Math.min(span, i + 1);
  });
}
