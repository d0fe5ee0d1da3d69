// The person's last word on a list: what they unticked, and what they mended.
import { MinadoError } from '@minado/core';
import {
  type ListedWord,
  type Problem,
  type ProblemCode,
  parseWords,
  type WordOptions,
  type WordTable,
} from '@minado/core/hangman';
import type { Contents } from './openFile.js';

export interface Reading {
  readonly words: readonly ListedWord[];
  readonly problems: readonly Problem[];
}

/** As `parseWords`, but a file with no good word is no error, since its lines can be mended. */
export function readWords(contents: Contents, options: WordOptions): Reading {
  try {
    const { words, problems } = parseWords(contents, options);
    const listed = ({ word, frequency, clue }: ListedWord): ListedWord =>
      clue ? { word, frequency, clue } : { word, frequency };
    return { words: words.map(listed), problems };
  } catch (error) {
    if (error instanceof MinadoError && Array.isArray(error.cause))
      return { words: [], problems: error.cause };
    throw error;
  }
}

/** A word as the person typed it, in its playable form, or what is wrong with it. */
export function checkMended(draft: ListedWord, language: string): ListedWord | ProblemCode {
  const { words, problems } = readWords([[draft.word, draft.clue ?? '']], {
    columns: ['word', 'clue'],
    header: false,
    separator: '\t',
    compound: true,
    language,
  });
  return words[0]
    ? { ...words[0], frequency: draft.frequency }
    : (problems[0]?.code ?? 'missing-word');
}

const STAND_IN = 'word';

/** What was left out, as a word to mend, with the clue and the frequency that its line gives it. */
export function draftOf({ line, text }: Problem, table: WordTable, reading: Reading): ListedWord {
  const { rows, header, columns } = table;
  const cellsOn = (wanted: number | false): string[] => [
    ...(rows.find((row) => row.line === wanted)?.cells ?? []),
  ];
  const holdsWords = (column: number): boolean =>
    Boolean(columns[Math.min(column, columns.length - 1)]?.startsWith('word'));
  const cells = cellsOn(line);
  const at = cells.findIndex((cell, column) => holdsWords(column) && cell.includes(text));
  const row = cells.map((cell, i) => (i === at ? STAND_IN : holdsWords(i) ? '' : cell));
  const [probe] = readWords(header ? [cellsOn(header), row] : [row], {
    columns,
    header: header !== false && cellsOn(header).length > 0,
    separator: '\t',
  }).words;
  if (probe) return { ...probe, word: text };
  const usual = reading.words[reading.words.length >> 1]?.frequency ?? 1;
  const word = cells.find((cell, column) => cell && holdsWords(column)) ?? text;
  return { word, frequency: usual, clue: cells[columns.indexOf('clue')] ?? '' };
}

/** A word of the list. Its key is the word as it was read, or the problem that it was mended from. */
export interface Entry {
  readonly key: string;
  readonly word: ListedWord;
  readonly isTicked: boolean;
}

/** By key: the word, if it was mended, and its tick. */
export type Changes = ReadonlyMap<string, Partial<Omit<Entry, 'key'>>>;

export const keyOf = ({ line, text }: Problem): string => `${line} ${text}`;

/** Mended problems come first, where the person sees them arrive. */
export function entriesOf({ words, problems }: Reading, changes: Changes): Entry[] {
  const entryOf = (key: string, word: ListedWord): Entry => ({
    key,
    word,
    isTicked: true,
    ...changes.get(key),
  });
  const rescued = problems.map(keyOf).flatMap((key) => {
    const word = changes.get(key)?.word;
    return word ? entryOf(key, word) : [];
  });
  // A change of language puts a dot on I or takes it off, and must not undo a tick.
  const seen = new Set<string>();
  const listed = words.map((word) => {
    const dotless = word.word.replaceAll('İ', 'I');
    const key = seen.has(dotless) ? `${word.word} again` : dotless;
    seen.add(dotless);
    return entryOf(key, word);
  });
  return [...rescued, ...listed];
}

export function tickedWords(entries: readonly Entry[]): ListedWord[] {
  const ticked = entries.filter(({ isTicked }) => isTicked);
  return [...new Map(ticked.map(({ word }) => [word.word, word])).values()];
}
