// Decides what to ask next about a words file, until the answers leave one way to read it.
import { MinadoError } from '@minado/core';
import {
  type ColumnRole,
  readWordTable,
  type WordOptions,
  type WordTable,
} from '@minado/core/hangman';
import type { Contents } from './openFile.js';

export type Row = WordTable['rows'][number];

type NumberMeaning = 'frequency' | 'level' | 'ignore';

export interface Answers {
  /** The person says that the file was misread, so nothing is taken from its headings or its form. */
  readonly isDoubted?: boolean;
  readonly encoding?: string;
  readonly language?: string;
  readonly separator?: string;
  readonly header?: number | false;
  /** A column, every column, or every column but a first one that names the category. */
  readonly words?: number | 'all' | 'categorised';
  readonly clue?: number | 'none';
  /** For the columns of numbers, from the left. */
  readonly numbers?: readonly NumberMeaning[];
}

export type Question =
  | { readonly about: 'separator'; readonly choices: readonly string[] }
  | { readonly about: 'header'; readonly choices: readonly (number | false)[] }
  | { readonly about: 'words'; readonly choices: readonly NonNullable<Answers['words']>[] }
  | { readonly about: 'clue'; readonly choices: readonly NonNullable<Answers['clue']>[] }
  | { readonly about: 'number'; readonly column: number };

export interface Settled {
  readonly table: WordTable;
  readonly options: WordOptions;
}

export type Step =
  | { readonly question: { readonly about: 'encoding' } }
  | { readonly question: Question; readonly table: WordTable }
  | Settled;

const SEPARATORS = ['\t', ';', ',', '|', ' - ', ':', '=', '/', ' '];
/** Cells further right are still reported, one by one. */
export const MOST_COLUMNS = 60;
const ROWS_THAT_COUNT = 200;

export const isEncodingUnknown = (error: unknown): boolean =>
  error instanceof MinadoError && error.code === 'unknown-encoding';

export const bodyOf = ({ rows, header }: WordTable): WordTable['rows'] =>
  rows.filter(({ line }) => line > Number(header));

const widthOf = ({ cells }: Row): number => cells.filter(Boolean).length;

/** The columns that hold anything, as those of text and those of numbers. */
function columnsOf(table: WordTable): [texts: number[], numbers: number[]] {
  const [texts, numbers]: [number[], number[]] = [[], []];
  const body = bodyOf(table);
  for (let column = 0; column < MOST_COLUMNS; column++) {
    const cells = body.map(({ cells }) => cells[column] ?? '').filter(Boolean);
    const lettered = cells.filter((cell) => /\p{L}/u.test(cell));
    if (cells.length > 0) (2 * lettered.length > cells.length ? texts : numbers).push(column);
  }
  return [texts, numbers];
}

function separatorChoices(table: WordTable, answers: Answers): readonly string[] {
  if (answers.separator !== undefined) return [];
  if (!answers.isDoubted) return table.separators;
  const used = table.separators[0] ?? '\t';
  const cells = table.rows.slice(0, ROWS_THAT_COUNT).flatMap((row) => row.cells);
  const others = SEPARATORS.filter(
    (each) => each !== used.trim() && cells.some((cell) => cell.includes(each)),
  );
  const isSheet = table.separators.length === 0 && table.rows.some((row) => widthOf(row) > 1);
  return isSheet ? [] : [...new Set([used, ...others])];
}

/** Headings may stand below a title, which has fewer cells than they have. */
function headerChoices(first: Row, rows: readonly Row[]): (number | false)[] {
  const wider = rows.slice(1, 5).find((row) => widthOf(row) > widthOf(first));
  return [first.line, ...(wider ? [wider.line] : []), false];
}

/** The roles of the columns of text, or the question that is still open about them. */
function textRoles(texts: readonly number[], answers: Answers): Map<number, ColumnRole> | Question {
  const { words = texts.length > 1 ? undefined : texts[0], clue } = answers;
  const roles = (roleOf: (column: number) => ColumnRole): Map<number, ColumnRole> =>
    new Map(texts.map((column) => [column, roleOf(column)]));
  if (texts.length > 1 && words === undefined) {
    const categorised = texts.length > 2 ? (['categorised'] as const) : [];
    return { about: 'words', choices: [...texts, 'all', ...categorised] };
  }
  if (words === 'all') return roles(() => 'word');
  if (words === 'categorised')
    return roles((column) => (column === texts[0] ? 'category' : 'word'));
  const others = texts.filter((column) => column !== words);
  if (others.length > 0 && clue === undefined)
    return { about: 'clue', choices: [...others, 'none'] };
  return roles((column) => (column === words ? 'word' : column === clue ? 'clue' : 'ignore'));
}

function rolesOf(table: WordTable, answers: Answers): WordTable['columns'] | Question {
  const [texts, numbers] = columnsOf(table);
  const roles = textRoles(texts, answers);
  if (!(roles instanceof Map)) return roles;
  // One column of numbers is enough to tell easy words from hard ones.
  const isWeighed = answers.numbers?.some((meaning) => meaning !== 'ignore');
  for (const [place, column] of numbers.entries()) {
    const meaning = answers.numbers?.[place];
    if (!meaning && !isWeighed && texts.length > 0) return { about: 'number', column };
    roles.set(column, meaning ?? (texts.length > 0 ? 'ignore' : 'word'));
  }
  const columns = Array.from({ length: Math.max(0, ...roles.keys()) + 1 }, (_, i) => roles.get(i));
  // A last cell such as "cat, dog, horse" holds several words.
  return columns.length > 1 && columns.at(-1) === 'word' ? columns.with(-1, 'words') : columns;
}

/** Whether the words go beyond A to Z. The cells say so, since in English capitals ı is a plain I. */
export function hasOwnLetters(table: WordTable): boolean {
  const holdsWords = (column: number): boolean =>
    /^word/.test(table.columns[column] ?? table.columns.at(-1) ?? 'word');
  return bodyOf(table).some(({ cells }) =>
    cells.some((cell, column) => holdsWords(column) && /(?!\p{ASCII})[\p{L}\p{M}]/u.test(cell)),
  );
}

/** Where a file gave no words at all, another separator is the likeliest cure. */
export function separatorQuestion(table: WordTable, answers: Answers): Question | undefined {
  const choices = separatorChoices(table, { ...answers, isDoubted: true });
  return choices.length > 1 ? { about: 'separator', choices } : undefined;
}

/** Throws if the file is no list at all, or is too large. */
export function nextStep(contents: Contents, answers: Answers): Step {
  const { encoding, separator, header, isDoubted } = answers;
  const options = { encoding, separator, header };
  let table: WordTable;
  try {
    table = readWordTable(contents, options);
  } catch (error) {
    if (isEncodingUnknown(error)) return { question: { about: 'encoding' } };
    throw error;
  }
  const [first] = table.rows;
  if (!first) return { table, options };

  const separators = separatorChoices(table, answers);
  if (separators.length > 1)
    return { table, question: { about: 'separator', choices: separators } };

  const isClear = table.columns.length > 0 && !isDoubted;
  const isLoneHeading = table.header !== false && widthOf(first) === 1;
  if (header === undefined && table.rows.length > 1 && (!isClear || isLoneHeading))
    return { table, question: { about: 'header', choices: headerChoices(first, table.rows) } };

  // A number with no known heading could be a level, or the line's own number.
  const isNumberNamed = header === undefined && table.header !== false;
  const isNumbered = table.columns.length === 2 && columnsOf(table)[1].length > 0;
  if (isClear && (isNumberNamed || !isNumbered)) return { table, options };
  const columns = rolesOf(table, answers);
  return 'about' in columns
    ? { table, question: columns }
    : { table: { ...table, columns }, options: { ...options, columns } };
}
