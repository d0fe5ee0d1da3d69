import { checkOptions } from '../common/checks.js';
import type { Level } from '../common/levels.js';
import { createRandom, type Random, type Seed } from '../common/random.js';
import { type Alphabet, isLetter, keysOf, placesOf, vowelsAmong } from './letters.js';
import { resolveOptions, type Terms } from './options.js';
import { type Preset, presets } from './presets.js';
import type { Dealt, DealtWord } from './secret.js';
import type { HangmanOptions } from './types.js';
import type { ListedWord, WordList } from './wordList.js';

const LETTERS_PER_CONSONANT = 5;

/** Up to `count` of the items, in random order. */
function sample<T>(items: readonly T[], count: number, random: Random): T[] {
  const pool = [...items];
  const size = Math.min(count, pool.length);
  for (let i = 0; i < size; i++) {
    const j = i + random(pool.length - i);
    [pool[i], pool[j]] = [pool[j]!, pool[i]!];
  }
  return pool.slice(0, size);
}

function chooseWords(list: readonly ListedWord[], preset: Preset, random: Random): ListedWord[] {
  const mean = list.reduce((sum, { frequency }) => sum + frequency, 0) / list.length;
  const above = list.filter(({ frequency }) => frequency > mean);
  const below = list.filter(({ frequency }) => frequency < mean);
  const chosen = new Set([
    ...sample(above, preset.words - preset.rare, random),
    ...sample(below, preset.rare, random),
  ]);
  if (chosen.size < preset.words) {
    const distance = ({ frequency }: ListedWord): number => Math.abs(frequency - mean);
    // Shuffled first, so that equal frequencies, as in a list with none, have equal chances.
    const rest = sample(list, list.length, random).filter((entry) => !chosen.has(entry));
    rest.sort((a, b) => distance(a) - distance(b));
    for (const entry of rest.slice(0, preset.words - chosen.size)) chosen.add(entry);
  }
  return sample([...chosen], chosen.size, random);
}

/** The letters that a level may show of a word, and how many it does. One is always left to guess. */
function showable(
  word: string,
  alphabet: Alphabet,
  { shows }: Preset,
): { keys: string[]; count: number } {
  const all = keysOf(word, alphabet);
  const vowels = vowelsAmong(all);
  const keys = shows === 'vowel' ? vowels : all.filter((key) => !vowels.includes(key));
  const { length } = placesOf(word).filter(isLetter);
  const consonants = Math.max(1, Math.floor(length / LETTERS_PER_CONSONANT));
  const wanted = { consonants, vowel: 1, nothing: 0 }[shows];
  return { keys, count: Math.min(wanted, keys.length, all.length - 1) };
}

export function dealFrom(
  list: readonly ListedWord[],
  alphabet: Alphabet,
  { level, length, seed }: Pick<Terms, 'length'> & { level: Level; seed: Seed },
): DealtWord[] {
  const random = createRandom(seed);
  const preset = presets[level];
  // A match of another length has the level's share of rare words.
  const words = length === 'all' ? list.length : (length ?? preset.words);
  const rare = Math.round((preset.rare * words) / preset.words);
  return chooseWords(list, { ...preset, words, rare }, random).map(({ word, clue }) => {
    const { keys, count } = showable(word, alphabet, presets[level]);
    const shown = sample(keys, count, random).join('');
    return clue === undefined ? { word, shown } : { word, shown, clue };
  });
}

/** Whether a deal has as many words as its level asks, each showing what the level shows. */
export function followsPreset(
  { secret, alphabet }: Pick<Dealt, 'secret' | 'alphabet'>,
  level: Level,
): boolean {
  return (
    secret.length === presets[level].words &&
    secret.every(({ word, shown }) => {
      const { keys, count } = showable(word, alphabet, presets[level]);
      return [...shown].length === count && [...shown].every((key) => keys.includes(key));
    })
  );
}

/** Deals the words that a game with these options would, as JSON that is a fit answer for `deal`. */
export function dealHangman(
  options: Pick<HangmanOptions, 'level' | 'seed' | 'length' | 'language' | 'alphabet'> & {
    words: WordList;
  },
): { secret: DealtWord[] } {
  const { level, terms, seed, source } = resolveOptions({
    ...checkOptions(options, '{ words }'),
    words: options.words ?? [],
  });
  const { words, alphabet } = source();
  return { secret: dealFrom(words!, alphabet, { level, length: terms.length, seed }) };
}
