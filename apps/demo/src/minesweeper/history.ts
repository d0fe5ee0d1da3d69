import { presets } from '@minado/core';
import * as v from 'valibot';
import { timestamp, wholeNumber } from '../storage/schemas.js';
import { storedList } from '../storage/storedList.js';
import { CATEGORIES } from './bestTimes.js';
import { DAILY } from './daily.js';

export const HISTORY_CATEGORIES = [...CATEGORIES, 'daily', 'custom'] as const;
export type HistoryCategory = (typeof HISTORY_CATEGORIES)[number];

const schema = v.object({
  id: v.string(),
  playedAt: timestamp,
  category: v.picklist(HISTORY_CATEGORIES),
  /** A game is entered as `unfinished` when it starts, and stays so if it is abandoned. */
  result: v.picklist(['won', 'lost', 'unfinished']),
  /** Why its time is no record, if it is not. */
  unfair: v.optional(v.picklist(['assisted', 'seen'])),
  milliseconds: wholeNumber,
  bbbv: wholeNumber,
  solvedBbbv: wholeNumber,
  clicks: wholeNumber,
  /** A daily board's own date, which need not be the day it was played on. */
  day: v.optional(v.pipe(v.string(), v.isoDate())),
  ticketId: v.optional(v.string()),
});

export type PlayedGame = v.InferOutput<typeof schema>;

/** Every Minesweeper game. Only its first ending counts, whichever tab it comes from, though that can later prove unfair. */
export const history = storedList<PlayedGame>(
  'history',
  1,
  schema,
  (entered, game) =>
    (entered.result === 'unfinished' && game.result !== 'unfinished') ||
    (!entered.unfair &&
      !!game.unfair &&
      entered.result === game.result &&
      entered.milliseconds === game.milliseconds),
);

/** The saves of finished games, under their ids. They are apart so that the history loads quickly. */
export const replays = storedList('replays', 1, v.object({ id: v.string(), save: v.string() }));

/** Boards from links and files that may be some day's daily board, by their rows; and removed daily games, by their ids. */
export const seenBoards = storedList('seen-boards', 1, v.object({ id: v.string() }));

export function noteSeen(layout: readonly string[]): void {
  const { width, height } = presets.intermediate;
  if (layout.length === height && layout[0]?.length === width)
    void seenBoards.add([{ id: layout.join('') }]);
}

export async function removeGame(id: string): Promise<void> {
  // Or removing a daily game would win its board a second fair try.
  if (id.startsWith(DAILY)) await seenBoards.add([{ id }]);
  await Promise.all([history.remove([id]), replays.remove([id])]);
}
