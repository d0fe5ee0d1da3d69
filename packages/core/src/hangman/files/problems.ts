import { quote } from '../../common/errors.js';
import { LONGEST_WORD } from '../letters.js';
import { LONGEST_CLUE } from '../wordList.js';

/** What is wrong with a line, for programs to branch on or translate. Later releases may add codes. */
export type ProblemCode = keyof typeof REASONS;

/** A line of a file that could not be used. */
export interface Problem {
  /** Counted from 1, blank lines included. */
  readonly line: number;
  /** A sentence in English. */
  readonly reason: string;
  readonly code: ProblemCode;
  /** The part of the line that is at fault, cut to 80 characters. */
  readonly text: string;
}

export const LONGEST_LINE = 10_000;
const LONGEST_TEXT = 80;

const REASONS = {
  'not-letters': 'is not a word: it holds something other than letters',
  'too-short': 'is too short: a word has two or more letters',
  'too-long': `is too long: a word has up to ${LONGEST_WORD} characters`,
  compound: 'has a space, a hyphen or a full stop, which needs the compound option',
  'missing-word': 'has no word',
  skipped: 'is taken for a title, a heading or a total, and is not played',
  'long-clue': `is too long: a clue has up to ${LONGEST_CLUE} characters`,
  'second-clue': 'is another clue for a word that is listed already',
  'damaged-clue':
    'has a letter that is not in the encoding, or is a spreadsheet’s error or formula',
  'missing-frequency': 'has no frequency or level, though other lines do',
  'invalid-frequency': 'is not a frequency, which is a positive whole number',
  'unknown-level': 'is not a level, which is a whole number or a name such as easy or B1',
  'ambiguous-comma': 'has a number too many; if a comma separates thousands, leave it out',
  'ambiguous-columns':
    'is in a column that has no role; name the columns in a header row, or in the columns option',
  'unclosed-quote': 'opens a quotation mark and does not close it',
  'long-line': `is too long: a line has up to ${LONGEST_LINE} characters`,
  'missing-fields': 'lacks some of the four fields, level;player;words;points',
  'extra-fields': 'has more than the four fields; quote any that holds the separator',
  'invalid-level': 'is not a level: easy, medium, hard, fácil, médio or difícil',
  'invalid-name': 'is not a name, which has 2 to 32 characters and no ";" or control character',
  'invalid-points': 'is not a whole number of points',
};

export function problemAt(line: number, code: ProblemCode, text: string): Problem {
  const reason = `${quote(text)} ${REASONS[code]}.`;
  return { line, reason, code, text: text.slice(0, LONGEST_TEXT) };
}

export const byLine = (a: Problem, b: Problem): number => a.line - b.line;
