import type { Level } from '@minado/core';
import type { Level as WordLevel } from '@minado/core/hangman';
import type { Setup } from '@minado/core/referee';
import * as v from 'valibot';
import type { List } from '../database/tables.js';
import { nameOf, parseRequest } from '../requests.js';
import { keySchema } from '../secrets.js';
import type { Services } from '../services.js';
import { MINESWEEPER_LIMITS } from './limits.js';
import { findList, GAMES, LISTS } from './lists.js';
import { claimName, ownedName } from './names.js';

/** What the referee keeps with a ranked game. */
export interface Ranked extends List {
  player: string;
}

const dataSchema = v.object({
  game: v.picklist(GAMES),
  player: v.string(),
  key: keySchema,
  noGuess: v.optional(v.boolean(), false),
  language: v.optional(v.picklist(['en', 'pt-BR']), 'en'),
});

/** Counts a new game against its name, or against its address if the name is not the key's yet. */
export type Meter = (player: string | undefined) => Promise<void>;

export async function beginRanked(
  { database, config, now }: Services,
  data: unknown,
  meter: Meter,
): Promise<Setup<Ranked>> {
  const { game, key, noGuess, language, ...asked } = parseRequest(dataSchema, data);
  const { level } = parseRequest(v.object({ level: v.picklist(LISTS[game].levels) }), data);
  const list = findList(game, level, noGuess && game === 'minesweeper');
  const name = nameOf(asked.player);
  const owned = await database.run((db) => ownedName(db, name, key));
  await meter(owned);
  const player = owned ?? (await database.exclusively((db) => claimName(db, name, key)));

  const terms = { meta: { ...list, player }, endsAt: now() + 1000 * config.gameSeconds };
  if (game === 'hangman')
    return { game, options: { level: level as WordLevel, language }, ...terms };
  if (game === 'mastermind') return { game, options: { level: level as WordLevel }, ...terms };
  const minBbbv = MINESWEEPER_LIMITS[level as Level].leastBbbv;
  return { game, options: { level: level as Level, noGuess, minBbbv }, ...terms };
}
