import {
  type BoardSize,
  createGame,
  type Level,
  type Neighbourhood,
  parsePlayerName,
  type Topology,
} from '@minado/core';
import * as v from 'valibot';
import { parsedBy, wholeNumber } from '../storage/schemas.js';
import { storedValue } from '../storage/storedValue.js';
import { LOCALES } from './text.js';

export const LEVELS = ['beginner', 'intermediate', 'expert'] as const satisfies Level[];
export const WORD_GAME_LEVELS = ['easy', 'medium', 'hard'] as const;
export const TOPOLOGIES = ['square', 'torus', 'hex'] as const satisfies Topology[];
export const THEMES = ['classic', 'modern', 'dark', 'high-contrast', 'custom'] as const;
export const ZOOMS = ['auto', 'fit', '1', '1.5', '2', '3', '4'] as const;

interface CustomBoard extends BoardSize {
  readonly topology: Topology;
}

function isPlayable(board: CustomBoard): boolean {
  try {
    createGame(board);
    return true;
  } catch {
    return false;
  }
}

const customBoard = v.pipe(
  v.object({
    width: v.number(),
    height: v.number(),
    mines: v.number(),
    topology: v.picklist(TOPOLOGIES),
    neighbourhood: v.optional(v.custom<Neighbourhood>(Array.isArray)),
    lives: v.optional(v.number()),
    forgiving: v.optional(v.boolean()),
  }),
  v.check((board) => isPlayable(board)),
);

// Every field has a default and unknown ones are kept, so a new setting needs no new version.
export const settingsSchema = v.looseObject({
  level: v.optional(v.picklist([...LEVELS, 'custom']), 'beginner'),
  custom: v.optional(customBoard, { width: 20, height: 12, mines: 40, topology: 'square' }),
  questionMarks: v.optional(v.boolean(), true),
  noGuess: v.optional(v.boolean(), false),
  difficulty: v.optional(v.picklist(['any', 'easy', 'medium', 'hard']), 'any'),
  sound: v.optional(v.boolean(), false),
  /** Null follows the browser. */
  locale: v.nullish(v.picklist(LOCALES), () => null),
  theme: v.optional(v.picklist(THEMES), 'classic'),
  tileColor: v.optional(v.pipe(v.string(), v.regex(/^#[\da-f]{6}$/i)), '#7fb2e5'),
  zoom: v.optional(v.picklist(ZOOMS), 'auto'),
  /** The size that Restore returns to. */
  restoredZoom: v.optional(v.picklist(ZOOMS)),
  effects: v.optional(v.boolean(), false),
  dots: v.optional(v.boolean(), false),
  clickToChord: v.optional(v.boolean(), false),
  clickToFlag: v.optional(v.boolean(), false),
  dimSatisfied: v.optional(v.boolean(), false),
  hideClock: v.optional(v.boolean(), false),
  /** In milliseconds. 0 is the usual time, with no vibration. */
  longPress: v.optional(wholeNumber, 0),
  /** Null shows the switch on touch screens only. */
  flagSwitch: v.nullish(v.boolean(), () => null),
  pauseWhenHidden: v.optional(v.boolean(), true),
  /** Empty until a valid one is given. */
  playerName: v.fallback(parsedBy(parsePlayerName), ''),
});

export type Settings = v.InferOutput<v.ObjectSchema<typeof settingsSchema.entries, undefined>>;

export const useSettings = storedValue<Settings>('minado:settings', 1, settingsSchema);
