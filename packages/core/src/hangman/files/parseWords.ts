import { checkLength } from '../../common/checkLength.js';
import { checkChoice } from '../../common/checks.js';
import { MinadoError, quote } from '../../common/errors.js';
import { alphabetOfLanguage } from '../alphabets.js';
import { faultOf, hasDottedI, normalizeWord } from '../letters.js';
import { limits } from '../presets.js';
import { checkTag, type ListedWord, LONGEST_CLUE, mergeWords } from '../wordList.js';
import { hasNoValue } from './formulas.js';
import { type ColumnRole, levelNamed, rolesOf } from './headings.js';
import { isNumeric, parseWholeNumber } from './numbers.js';
import { byLine, type Problem, type ProblemCode, problemAt } from './problems.js';
import { filledCells, type Row, type TableSource } from './table.js';
import { arrangeWords, BULLET, type WordOptions, type WordTable } from './wordTable.js';

/** What a words file holds. */
export interface ParsedWords {
  /** In capitals, each once. In a list with no frequencies, each has 1. A `category` is the `clue` of a word that has no other. */
  readonly words: (ListedWord & { readonly category?: string })[];
  readonly problems: Problem[];
}

interface Plan {
  readonly roles: WordTable['columns'];
  /** The column that says how common or how hard a word is, or -1. */
  readonly weightAt: number;
  /** Each column's heading, where several columns hold words. */
  readonly categories: readonly string[];
  /** The clue of each word so far. */
  readonly clues: Map<string, string>;
  readonly compound: boolean;
  readonly isDotted: boolean;
}

/** The harder a level, the rarer its words count as. */
const MOST_LEVELS = 1000;

function frequencyOf(cell: string, role: ColumnRole | undefined): number | ProblemCode {
  if (!cell) return 'missing-frequency';
  const number = parseWholeNumber(cell) ?? (role === 'level' ? levelNamed(cell) || -1 : 0);
  if (role === 'level')
    return number >= 0 && number < MOST_LEVELS ? MOST_LEVELS - number : 'unknown-level';
  return number > 0 ? number : 'invalid-frequency';
}

/** Each cell of a row becomes a word, serves one, or is named by one of the faults that it returns. */
function readRow(
  { cells }: Row,
  plan: Plan,
  words: ParsedWords['words'],
): [ProblemCode, string?][] {
  const { roles, weightAt } = plan;
  const cellsFor = (role?: ColumnRole): string[] =>
    roles.includes(role) ? cells.filter((cell, i) => cell && roles[i] === role) : [];
  const [ownClue, ownCategory] = [cellsFor('clue').join('; '), cellsFor('category').join('; ')];
  const frequency = weightAt < 0 ? 1 : frequencyOf(cells[weightAt] ?? '', roles[weightAt]);
  const spare = cellsFor();
  if (!cells.some((cell, i) => cell && roles[i]?.startsWith('word')))
    return cells.every((cell, i) => !cell || roles[i] === 'ignore') ? [] : [['missing-word']];
  if (typeof frequency === 'string') return [[frequency, cells[weightAt]]];
  if (weightAt >= 0 && spare.some(isNumeric)) return [['ambiguous-comma']];
  const isDamaged = ownClue.includes('\ufffd') || cellsFor('clue').some(hasNoValue);
  if (isDamaged) return [['damaged-clue', ownClue]];
  if (cellsFor('category').some(hasNoValue)) return [['damaged-clue', ownCategory]];
  if ((ownClue || ownCategory).length > LONGEST_CLUE)
    return [['long-clue', ownClue || ownCategory]];

  const faults = spare.map((cell): [ProblemCode, string] => ['ambiguous-columns', cell]);
  cells.forEach((cell, i) => {
    if (!cell || !roles[i]?.startsWith('word')) return;
    const category = ownCategory || plan.categories[i];
    const clues: { clue?: string; category?: string } = {
      ...(category && { [ownClue ? 'category' : 'clue']: category }),
      ...(ownClue && { clue: ownClue }),
    };
    for (const text of roles[i] === 'words' ? cell.split(/ *[,;] */).filter(Boolean) : [cell]) {
      const word = normalizeWord(text.replace(BULLET, ''), plan.isDotted);
      const fault = faultOf(word, plan.compound);
      const { clue } = clues;
      if (fault) faults.push([fault, text]);
      else words.push({ word, frequency, ...clues });
      if (!fault && clue && (plan.clues.get(word) ?? clue) !== clue)
        faults.push(['second-clue', clue]);
      else if (clue) plan.clues.set(word, clue);
    }
  });
  return faults;
}

function ambiguity({ rows, separators }: WordTable): MinadoError {
  const seen = rows.slice(0, 3).map(({ cells }) => cells.slice(0, 6).map(quote).join(' | '));
  const doubt =
    separators.length > 1
      ? `could be cut at ${separators.map(quote).join(' or at ')}`
      : 'does not say which column has the words';
  return new MinadoError(
    'ambiguous-columns',
    `The words file is a table that ${doubt}. It begins:\n${seen.join('\n')}\nSettle it with the options columns, header and separator, as in { columns: ["word", "clue"], separator: ${quote(separators[0] ?? ';')} }, with header: true if the first line holds headings.`,
  );
}

/** A spreadsheet's last row may add up the others. */
function hasTotal(words: readonly ListedWord[]): boolean {
  const sum = words.reduce((total, { frequency }) => total + frequency, 0);
  return words.length > 2 && words.at(-1)?.word === 'TOTAL' && sum === 2 * words.at(-1)!.frequency;
}

/**
 * Reads a list or a table of words. Every cell is loaded, serves as a heading, a clue or a number, or is
 * in `problems`. A file that could mean two things throws `ambiguous-columns` or `unknown-encoding`, and
 * one with no good word throws `invalid-file`, with the problems as its `cause`.
 */
export function parseWords(file: TableSource, options: WordOptions = {}): ParsedWords {
  const table = arrangeWords(file, options ?? {});
  const { rows, columns, header, problems } = table;
  if (rows.length > 0 && (columns.length === 0 || table.separators.length > 1))
    throw ambiguity(table);
  const restAt = columns.includes('words') ? columns.indexOf('words') : Infinity;
  const headings = rows.find(({ line }) => line === header)?.cells ?? [];
  const isGrid = restAt === 0 || columns.filter((role) => role?.startsWith('word')).length > 1;
  const width = rows.reduce((most, { cells }) => Math.max(most, cells.length), columns.length);
  // A word has one frequency and one level.
  const roleAt = (column: number, role = columns[column]): ColumnRole | undefined =>
    (role === 'frequency' || role === 'level') && columns.indexOf(role) < column ? undefined : role;
  const plan: Plan = {
    roles: Array.from({ length: width }, (_, column) => roleAt(Math.min(column, restAt))),
    weightAt: columns.indexOf(columns.includes('frequency') ? 'frequency' : 'level'),
    categories: headings.map((cell) =>
      isGrid && !rolesOf([cell]) ? cell.slice(0, LONGEST_CLUE) : '',
    ),
    clues: new Map(),
    compound: checkChoice('compound', options?.compound ?? false, [true, false]),
    isDotted: hasDottedI(alphabetOfLanguage(checkTag(options?.language ?? 'en'))),
  };

  // One heading alone could as well be a word.
  const isHeadingSure =
    options?.header !== undefined || (headings.filter(Boolean).length > 1 && rows.length > 1);
  const read: ParsedWords['words'] = [];
  const report = (row: Row, code: ProblemCode, text?: string): number =>
    problems.push(problemAt(row.line, code, text || filledCells(row).join(' ')));
  for (const row of rows) {
    const isHeading = row.cells[0] === headings[0] && String(row.cells) === String(headings);
    if (row.line < Number(header) || (isHeading && !isHeadingSure)) report(row, 'skipped');
    else if (!isHeading) for (const fault of readRow(row, plan, read)) report(row, ...fault);
  }
  if (hasTotal(read) && read.pop()) report(rows.at(-1)!, 'skipped');
  problems.sort(byLine);

  const words = mergeWords(read, columns.includes('frequency'));
  checkLength('The words file', words.length, limits.listLength, 'words');
  if (words.length > 0) return { words, problems };
  const detail = problems[0] ? ` Line ${problems[0].line}: ${problems[0].reason}` : '';
  throw new MinadoError('invalid-file', `The words file has no words.${detail}`, {
    cause: problems,
  });
}
