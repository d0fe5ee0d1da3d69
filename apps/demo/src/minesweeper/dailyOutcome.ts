import { dayOf } from './daily.js';
import type { PlayedGame } from './history.js';

/** What a day counts as. Only `won` keeps a streak going. */
export interface DailyOutcome {
  type: PlayedGame['result'] | NonNullable<PlayedGame['unfair']>;
  milliseconds: number;
}

/** The outcome of each day whose board was played. The screen and the statistics both go by this. */
export function dailyOutcomes(games: readonly PlayedGame[]): Map<string, DailyOutcome> {
  const counted = new Map<string, PlayedGame>();
  // A day has at most one fair try. Without one, its first try says why.
  const rank = (a: PlayedGame, b: PlayedGame): number =>
    Number(!!a.unfair) - Number(!!b.unfair) || a.playedAt - b.playedAt;
  for (const game of games.filter(({ category }) => category === 'daily').sort(rank))
    if (!counted.has(dayOf(game))) counted.set(dayOf(game), game);
  return new Map(
    [...counted].map(([day, { unfair, result, milliseconds }]) => [
      day,
      { type: unfair ?? result, milliseconds },
    ]),
  );
}
