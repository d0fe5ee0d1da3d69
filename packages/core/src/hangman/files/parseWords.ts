import { checkChoice } from '../../common/checks.js';
import { MinadoError } from '../../common/errors.js';
import type { FileContents } from '../../common/text.js';
import { faultOf, normalizeWord } from '../letters.js';
import { type ListedWord, LONGEST_CLUE, mergeWords } from '../wordList.js';
import { parseWholeNumber } from './numbers.js';
import { isProblem, type Problem, problemAt } from './problems.js';
import { byLine, readRows } from './rows.js';
import { findWordCells, type WordCells } from './wordColumns.js';

/** What a words file holds. */
export interface ParsedWords {
  /** In capitals, each once. In a list with no frequencies, each has 1. */
  readonly words: ListedWord[];
  readonly problems: Problem[];
}

interface ListShape {
  readonly compound: boolean;
  readonly hasFrequencies: boolean;
  /** Whether the rows line up, so that text after a word is a column and not another word. */
  readonly isTable: boolean;
}

/** Below this share of the lines, a number is a slip, such as the title "Week 3". */
const MIN_FREQUENCY_SHARE = 0.25;

function shapeOf(entries: readonly WordCells[], compound: boolean): ListShape {
  const numbered = entries.filter(({ frequency }) => frequency !== undefined).length;
  const width = entries[0]?.row.cells.length;
  // A spreadsheet puts no space after a comma, and a person who lists words does.
  const isInLine = ({ row }: WordCells): boolean =>
    row.cells.length === width && !(row.separator === ',' && row.text.includes(', '));
  const isRowOfWords = ({ row }: WordCells): boolean =>
    row.cells.length > 2 && row.cells.every((cell) => /^\p{L}{2,}$/u.test(cell));
  return {
    compound,
    hasFrequencies: numbered >= entries.length * MIN_FREQUENCY_SHARE,
    isTable: entries.length > 1 && entries.every(isInLine) && !entries.every(isRowOfWords),
  };
}

function readWord(cells: WordCells, shape: ListShape): ListedWord | Problem {
  const { line, text } = cells.row;
  const word = normalizeWord(cells.word);
  const fault = faultOf(word, shape.compound);
  if (fault && fault !== 'compound') return problemAt(line, fault, cells.word);

  let frequency = 1;
  if (shape.hasFrequencies) {
    const written = cells.frequency ?? cells.extra;
    if (written === undefined) return problemAt(line, 'missing-frequency', text);
    frequency = parseWholeNumber(written) ?? 0;
    if (frequency < 1) return problemAt(line, 'invalid-frequency', written);
  } else if (cells.frequency !== undefined) {
    return problemAt(line, 'stray-frequency', text);
  } else if (cells.extra !== undefined && /^\d/.test(cells.extra)) {
    return problemAt(line, 'invalid-frequency', cells.extra);
  } else if (cells.extra !== undefined && !shape.isTable) {
    return problemAt(line, 'several-words', text);
  }

  const { clue } = cells;
  if (clue && clue.length > LONGEST_CLUE) return problemAt(line, 'long-clue', clue);
  // Last, so that this code always means that the option would let the line in.
  if (fault) return problemAt(line, fault, cells.word);
  return clue ? { word, frequency, clue } : { word, frequency };
}

/** A spreadsheet's last row may add up the others. */
function withoutTotal(words: ListedWord[]): ListedWord[] {
  const last = words.at(-1);
  if (last?.word !== 'TOTAL' || words.length < 3) return words;
  const others = words.slice(0, -1);
  const sum = others.reduce((total, { frequency }) => total + frequency, 0);
  return sum === last.frequency ? others : words;
}

/**
 * Reads a list of words, one a line, each with its frequency or all without. Bad lines become
 * `problems`. A file with no good line throws `invalid-file`, with the problems as its `cause`.
 * `compound` lets a word hold spaces and hyphens.
 */
export function parseWords(
  file: FileContents,
  options: { compound?: boolean | undefined } = {},
): ParsedWords {
  const compound = checkChoice('compound', options?.compound ?? false, [true, false]);
  const { rows, problems } = readRows('The words file', file);
  const entries: WordCells[] = [];
  for (const found of findWordCells(rows)) {
    if (isProblem(found)) problems.push(found);
    else entries.push(found);
  }

  const shape = shapeOf(entries, compound);
  const words: ListedWord[] = [];
  for (const entry of entries) {
    const read = readWord(entry, shape);
    if (isProblem(read)) problems.push(read);
    else words.push(read);
  }
  problems.sort(byLine);

  if (words.length === 0) {
    const detail = problems[0] ? ` Line ${problems[0].line}: ${problems[0].reason}` : '';
    throw new MinadoError('invalid-file', `The words file has no words.${detail}`, {
      cause: problems,
    });
  }
  return { words: mergeWords(withoutTotal(words), shape.hasFrequencies), problems };
}
