import { checkLength } from '../common/checkLength.js';
import { checkChoice, checkWholeNumber } from '../common/checks.js';
import { invalid } from '../common/errors.js';
import { faultOf, LONGEST_WORD, normalizeWord } from './letters.js';
import { limits } from './presets.js';

/** The languages that have a built-in list. */
export type Language = 'en' | 'pt-BR';

/** A word of a list. */
export interface ListedWord {
  readonly word: string;
  /** How often the word occurs, as a positive whole number. Only its size against the others matters. */
  readonly frequency: number;
  /** Shown with the word, such as its category. */
  readonly clue?: string;
}

/** A host's list. A word with no frequency has 1. */
export type WordList = readonly (string | (Pick<ListedWord, 'word'> & Partial<ListedWord>))[];

export const LONGEST_CLUE = 120;

export const LANGUAGES: readonly Language[] = ['en', 'pt-BR'];

export function checkLanguage(language = 'en'): Language {
  return checkChoice('language', language as Language, LANGUAGES);
}

export function checkTag(language: string): string {
  try {
    if (typeof language === 'string' && new Intl.Locale(language)) return language;
  } catch {
    // The error below names the option.
  }
  throw invalid('invalid-option', 'language', 'a language tag such as "es"', language);
}

export function checkWord(name: string, text: unknown, isDotted = false): string {
  const word = typeof text === 'string' ? normalizeWord(text, isDotted) : '';
  if (!faultOf(word, true)) return word;
  const allowed = `2 to ${LONGEST_WORD} letters, with only spaces or punctuation between them`;
  throw invalid('invalid-option', name, allowed, text);
}

export function checkClue(name: string, clue: unknown): { clue?: string } {
  if (clue === undefined || clue === '') return {};
  if (typeof clue === 'string' && clue.length <= LONGEST_CLUE) return { clue };
  throw invalid('invalid-option', name, `text of up to ${LONGEST_CLUE} characters`, clue);
}

/** Joins equal words, and may add up their frequencies. */
export function mergeWords<Word extends ListedWord>(
  words: readonly Word[],
  areAdded: boolean,
): Word[] {
  const merged = new Map<string, Word>();
  for (const entry of words) {
    const first = merged.get(entry.word);
    if (!first) {
      merged.set(entry.word, entry);
    } else {
      const sum = Math.min(first.frequency + entry.frequency, Number.MAX_SAFE_INTEGER);
      merged.set(entry.word, { ...entry, ...first, frequency: areAdded ? sum : first.frequency });
    }
  }
  return [...merged.values()];
}

export function checkWordList(list: WordList, isDotted: boolean): ListedWord[] {
  if (!Array.isArray(list) || list.length === 0) {
    throw invalid('invalid-option', 'words', 'a list of at least one word', list);
  }
  checkLength('words', list.length, limits.listLength, 'entries');
  let hasFrequencies = false;
  const words = Array.from(list as WordList, (entry, i): ListedWord => {
    const name = `words[${i}]`;
    const { word, frequency, clue } = typeof entry === 'object' && entry ? entry : { word: entry };
    hasFrequencies ||= frequency !== undefined;
    return {
      word: checkWord(name, word, isDotted),
      frequency: checkWholeNumber(
        'invalid-option',
        `${name}.frequency`,
        frequency ?? 1,
        1,
        Number.MAX_SAFE_INTEGER,
      ),
      ...checkClue(`${name}.clue`, clue),
    };
  });
  return mergeWords(words, hasFrequencies);
}

/** A built-in list, which is downloaded at the first call. Each word's clue is its category. */
export async function loadWords(language: Language | (string & {}) = 'en'): Promise<ListedWord[]> {
  const { categories } = await (checkLanguage(language) === 'en'
    ? import('./lists/en.js')
    : import('./lists/ptBR.js'));
  return categories.flatMap((category) => {
    const [clue, entries] = category.split('=') as [string, string];
    return entries.split(' ').map((entry) => {
      const [word, frequency] = entry.split(':') as [string, string];
      return { word: word.toUpperCase(), frequency: Number(frequency), clue };
    });
  });
}
