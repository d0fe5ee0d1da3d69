import type { Queries, Result } from '../database/tables.js';
import type { HeldBack } from '../protocol.js';
import { FIRST_GUESS_WINS_APART_MS, MOST_MATCHES_A_MINUTE } from './referees/limits.js';

const HALF_A_MINUTE = 30_000;

/**
 * Mastermind is ranked by its number of wins, so matches that each look human can still add up to
 * what is not. This judges a match by the others of its name.
 */
export async function doubtOfRun(
  db: Queries,
  match: Result,
  player: string,
): Promise<HeldBack | null> {
  const { game, level, won, score, finished_at: time, released } = match;
  if (game !== 'mastermind' || released) return null;
  async function hasAround(milliseconds: number, count: number, alike = {}): Promise<boolean> {
    const others = await db
      .selectFrom('results')
      .select('id')
      .where((where) => where.and({ player, game, level, ...alike }))
      .where('finished_at', '>', time - milliseconds)
      .where('finished_at', '<', time + milliseconds)
      .limit(count)
      .execute();
    return others.length === count;
  }
  if (await hasAround(HALF_A_MINUTE, MOST_MATCHES_A_MINUTE)) return 'too-fast';
  const isFirstGuess = won === 1 && score === 1;
  return isFirstGuess && (await hasAround(FIRST_GUESS_WINS_APART_MS, 1, { won, score }))
    ? 'too-lucky'
    : null;
}
