import { dayAt } from '../shell/days.js';
import type { PlayedGame } from './history.js';

/** Where a board came from, if it was not dealt here. */
export interface BoardNote {
  day?: string;
  /** It came from a link or a file, so someone has seen it. */
  isGiven?: boolean;
}

export const DAILY = 'daily-';

/** The id of the try that counts for a day. */
export const dailyId = (day: string): string => DAILY + day;

/** Not every stored game has a `day`. */
export function dayOf({ id, day, playedAt }: Pick<PlayedGame, 'id' | 'day' | 'playedAt'>): string {
  return day ?? (id.startsWith(DAILY) ? id.slice(DAILY.length) : dayAt(playedAt));
}
