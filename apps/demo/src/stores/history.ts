import { presets } from '@minado/core';
import * as v from 'valibot';
import { CATEGORIES } from './bestTimes.js';
import { timestamp, wholeNumber } from './schemas.js';
import { storedList } from './storedList.js';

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
});

export type PlayedGame = v.InferOutput<typeof schema>;

/** Every Minesweeper game. Only its first ending counts, whichever tab it comes from. */
export const history = storedList<PlayedGame>(
  'history',
  1,
  schema,
  (entered, game) =>
    entered.result === 'unfinished' &&
    (game.result !== 'unfinished' || (!entered.unfair && !!game.unfair)),
);

/** The saves of finished games, under their ids. They are apart so that the history loads quickly. */
export const replays = storedList('replays', 1, v.object({ id: v.string(), save: v.string() }));

/** Boards from links and files that may be some day's daily board, with their rows as the id. */
export const seenBoards = storedList('seen-boards', 1, v.object({ id: v.string() }));

export function noteSeen(layout: readonly string[]): void {
  const { width, height } = presets.intermediate;
  if (layout.length === height && layout[0]?.length === width)
    void seenBoards.add([{ id: layout.join('') }]);
}
