// What a room's owner may ask for, and the games that come of it.
import { randomBytes } from 'node:crypto';
import { createGame, type Level, MinadoError, presets } from '@minado/core';
import { createHangman, type Level as WordLevel } from '@minado/core/hangman';
import type { Setup } from '@minado/core/referee';
import { dealNoGuess } from '@minado/core/solver';
import * as v from 'valibot';
import { ApiError } from '../errors.js';
import { parseRequest } from '../requests.js';
import { LONGEST_SIDE, MOST_DAYS, MOST_WORDS } from '../roomProtocol.js';
import type { Plan } from './room.js';

const WORDS_IN_A_RACE = 5;
const SEED_BYTES = 32;

const between = (min: number, max: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));
const isOff = v.optional(v.boolean(), false);

const choiceSchema = v.object({
  game: v.picklist(['minesweeper', 'hangman', 'mastermind']),
  mode: v.picklist(['race', 'together', 'class']),
});
const wordSchema = v.union([
  v.string(),
  v.object({ word: v.string(), clue: v.optional(v.string()) }),
]);
const ANY_OPTIONS = {
  language: v.optional(v.pipe(v.string(), v.maxLength(35)), 'en'),
  minutes: v.optional(between(1, 60), 10),
  width: v.optional(between(2, LONGEST_SIDE)),
  height: v.optional(between(2, LONGEST_SIDE)),
  mines: v.optional(between(1, LONGEST_SIDE ** 2)),
  lives: v.optional(between(1, 20), 3),
  words: v.optional(
    v.pipe(v.array(wordSchema), v.maxLength(MOST_WORDS, `A list may have ${MOST_WORDS} words.`)),
  ),
  misses: v.optional(between(1, 20)),
  picture: v.optional(v.picklist(['gallows', 'balloons']), 'gallows'),
  days: v.optional(between(1, MOST_DAYS), 7),
  isTimed: isOff,
  madeUpNames: isOff,
  showsAnswers: isOff,
};

const invalid = (reason: string): ApiError => new ApiError('invalid-request', reason);

function checkPlayable({ game, mode, options }: Plan): void {
  const { words, language, width, height, mines } = options;
  if (mode === 'together' && game !== 'minesweeper')
    throw invalid('Only minesweeper is played together.');
  if (words && game !== 'hangman') throw invalid('options.words: Only hangman takes a list.');
  if ((width ?? height ?? mines) && mode !== 'together')
    throw invalid('options: Only a board that is played together takes a size.');
  try {
    if (game === 'hangman') createHangman({ words, language });
    if (game === 'minesweeper') createGame({ level: options.level as Level, width, height, mines });
  } catch (error) {
    throw error instanceof MinadoError ? invalid(`options: ${error.message}`) : error;
  }
}

export function planOf(request: unknown): Plan {
  const { game, mode } = parseRequest(choiceSchema, request);
  const levels = game === 'minesweeper' ? Object.keys(presets) : ['easy', 'medium', 'hard'];
  const level = v.optional(v.picklist(levels), levels[0] as string);
  const schema = v.object({ options: v.optional(v.object({ ...ANY_OPTIONS, level }), {}) });
  const plan: Plan = { version: 1, game, mode, ...parseRequest(schema, request) };
  checkPlayable(plan);
  return plan;
}

/** Deals what a round's players share. The same seed gives each the same words or code, but not the same board. */
export function dealFor({ game, mode, options }: Plan): Setup {
  const seed = randomBytes(SEED_BYTES).toString('hex');
  const { language, words, misses, lives, width, height, mines } = options;
  if (game === 'mastermind') return { game, options: { level: options.level as WordLevel, seed } };
  if (game === 'hangman') {
    const length = mode === 'race' ? WORDS_IN_A_RACE : words && 'all';
    const rules = { length, misses, playOn: true, canStop: false } as const;
    return {
      game,
      options: { level: options.level as WordLevel, seed, language, words, ...rules },
    };
  }
  const level = options.level as Level;
  if (mode === 'together')
    return {
      game,
      options: { level, width, height, mines, lives, firstClick: 'opening', questionMarks: false },
    };
  const size = presets[level];
  const start = { x: size.width >> 1, y: size.height >> 1 };
  return {
    game,
    options: { layout: dealNoGuess({ ...size, start, seed }), start, lives, questionMarks: false },
  };
}
