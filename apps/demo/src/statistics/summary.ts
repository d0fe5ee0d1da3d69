import { dailyOutcomes } from '../minesweeper/dailyOutcome.js';
import type { PlayedGame } from '../minesweeper/history.js';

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

const DAY_MS = 86_400_000;

/** The daily boards won, in order, with a miss for each gap. Today's is not missed until its try is spent. */
function winsByDay(games: readonly PlayedGame[], today: string): boolean[] {
  const outcomes = dailyOutcomes(games);
  const won = [...outcomes]
    .filter(([, { type }]) => type === 'won')
    .map(([day]) => Date.parse(day))
    .sort((a, b) => a - b);
  const wins = won.flatMap((day, i) =>
    day - (won[i - 1] ?? day) > DAY_MS ? [false, true] : [true],
  );
  const isMissedToday = (outcomes.get(today)?.type ?? 'won') !== 'won';
  const hasLapsed = Date.parse(today) - (won.at(-1) ?? 0) > DAY_MS;
  return isMissedToday || hasLapsed ? [...wins, false] : wins;
}

/** Sums up games that are given oldest first. One with help, or on a known board, only counts as played. */
export function summarize(games: readonly PlayedGame[], today: string): Summary {
  const fairGames = games.filter(({ unfair }) => !unfair);
  const times = fairGames.filter(({ result }) => result === 'won').map((game) => game.milliseconds);
  const isDaily = games[0]?.category === 'daily';
  let [streak, longestStreak] = [0, 0];
  for (const isWon of isDaily
    ? winsByDay(games, today)
    : fairGames.map(({ result }) => result === 'won')) {
    streak = isWon ? streak + 1 : 0;
    longestStreak = Math.max(longestStreak, streak);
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
