import { createHangman, type ListedWord, limits } from '@minado/core/hangman';
import * as v from 'valibot';
import { WORD_GAME_LEVELS } from '../shell/settings.js';
import { storedList } from '../storage/storedList.js';
import { storedValue } from '../storage/storedValue.js';

/** A stored list can be longer than a game takes. It is kept whole, and its start is played. */
export const playablePart = (words: readonly ListedWord[]): readonly ListedWord[] =>
  words.length > limits.listLength ? words.slice(0, limits.listLength) : words;

function isPlayable({ words, language }: { words: ListedWord[]; language?: string }): boolean {
  try {
    createHangman({ words: playablePart(words), language });
    return true;
  } catch {
    return false;
  }
}

const schema = v.pipe(
  v.object({
    id: v.literal('own'),
    /** The file's name; empty for pasted text. */
    name: v.string(),
    /** Without one, the list is in the site's language. */
    language: v.exactOptional(v.string()),
    words: v.array(
      v.object({ word: v.string(), frequency: v.number(), clue: v.exactOptional(v.string()) }),
    ),
  }),
  v.check((list) => isPlayable(list)),
);

export type OwnList = v.InferOutput<typeof schema>;

/** The teacher's list: one item, which each new list replaces. It can outgrow `localStorage`. */
export const hangmanWords = storedList<OwnList>('hangman-words', 1, schema, () => true);

export const useOwnList = (): OwnList | undefined => hangmanWords.useItems()?.[0];

export async function replaceOwnList(list: OwnList): Promise<void> {
  if ((await hangmanWords.add([list])).length === 0) {
    // A record that cannot be read is never written over, but this one was asked to go.
    await hangmanWords.clear();
    await hangmanWords.add([list]);
  }
  await hangmanWords.load();
}

/** A match is saved at every move, and a longer list is a dictionary more than a lesson. */
const LONGEST_MATCH = 1000;

export const canPlayAll = ({ words }: OwnList): boolean => words.length <= LONGEST_MATCH;

export const PICTURES = ['gallows', 'balloons'] as const;

const upTo = (most: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(most));

const preferences = v.looseObject({
  level: v.optional(v.picklist(WORD_GAME_LEVELS), 'easy'),
  usesOwnList: v.optional(v.boolean(), false),
  picture: v.optional(v.picklist(PICTURES), 'gallows'),
  misses: v.optional(upTo(20), limits.misses),
  length: v.optional(v.union([v.picklist(['all', 'level']), upTo(LONGEST_MATCH)]), 'all'),
  playOn: v.optional(v.boolean(), false),
  canStop: v.optional(v.boolean(), true),
});

export const usePreferences = storedValue('minado:hangman-settings', 1, preferences);
