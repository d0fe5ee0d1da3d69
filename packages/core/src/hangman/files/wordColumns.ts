import { couldBeOneNumber, isNumeric } from './numbers.js';
import { type Problem, problemAt } from './problems.js';
import { plainName, type Row } from './rows.js';

/** The cells of a row that matter, not yet checked. */
export interface WordCells {
  readonly row: Row;
  readonly word: string;
  readonly frequency?: string | undefined;
  readonly clue?: string | undefined;
  /** With no frequency, the text in the next column: a note, another word or a bad number. */
  readonly extra?: string | undefined;
}

/** Where a header row puts each column; -1 if it has none. */
interface Header {
  readonly word: number;
  readonly frequency: number;
  readonly clue: number;
  readonly names: readonly string[];
}

const WORD_NAME = /^(word|palavra|term|termo|vocabulo)s?$/;
const FREQUENCY_NAME =
  /^(freq|(count|contagem|occurrence|ocorrencia|quantidade|qtd|weight|peso|vezes|time|use)s?$)/;
const CLUE_NAME = /^(clue|hint|category|dica|pista|categoria)s?$/;
const ROW_NUMBER_NAME = /^(|#|n|no|id|index|row|rank|numero|linha|posicao|ordem)$/;
/** By far the commonest line, which is worth a shortcut. */
const PLAIN_PAIR = /^([A-Za-zÀ-ÿ]+) +(\d+)$/;
const LIST_MARKER = /^(?:\d+[.)]|[-*•])\s+(?=\p{L})/u;
/** How many rows may stand above a header as its title. */
const MAX_TITLE_ROWS = 5;

/** Cuts a line that only spaces separate: neighbouring words make one cell, as do groups of digits. */
function splitAtSpaces(text: string): string[] {
  if (!/[\s"]/.test(text)) return [text];
  const pair = PLAIN_PAIR.exec(text);
  if (pair) return [pair[1]!, pair[2]!];
  const cells: string[] = [];
  let last: 'text' | 'thousands' | 'number' | null = null;
  for (const quoted of text.replace(LIST_MARKER, '').split(/\s+/)) {
    const token = quoted.includes('"') ? quoted.replace(/^"|"$/g, '') : quoted;
    const isText = !isNumeric(token);
    if (isText ? last === 'text' : last === 'thousands' && /^\d{3}$/.test(token)) {
      cells[cells.length - 1] += ` ${token}`;
    } else {
      cells.push(token);
      last = /^[1-9]\d{0,2}$/.test(token) ? 'thousands' : 'number';
      if (isText) last = 'text';
    }
  }
  return cells;
}

const filledCells = ({ cells }: Row): readonly string[] =>
  cells.includes('') ? cells.filter(Boolean) : cells;

function looseCells(row: Row): readonly string[] {
  const cells = filledCells(row);
  return cells.length === 1 ? splitAtSpaces(cells[0]!) : cells;
}

function headerOf(row: Row, isFirst: boolean): Header | null {
  if (looseCells(row).some(isNumeric)) return null;
  const names = (row.separator ? row.cells : row.text.split(/\s+/)).map(plainName);
  const columnOf = (pattern: RegExp): number => names.findIndex((name) => pattern.test(name));
  const [frequency, clue] = [columnOf(FREQUENCY_NAME), columnOf(CLUE_NAME)];
  const canBeName = columnOf(WORD_NAME) < 0 && Math.max(frequency, clue) >= 0;
  const word = columnOf(canBeName ? /^(name|nome)$/ : WORD_NAME);
  const known = [word, frequency, clue].filter((column) => column >= 0).length;
  // "Palavra" is a word too, so one known name makes a header only at the very top.
  const isNamed = row.separator ? Math.max(word, frequency) >= 0 : word === 0 && names.length === 1;
  if (known < 2 && !(isFirst && isNamed)) return null;
  return { word, frequency, clue, names };
}

function cellsByHeader(row: Row, header: Header): WordCells | Problem {
  const { cells, line, text } = row;
  const numberColumns = (): number[] =>
    header.names.flatMap((name, i) =>
      i !== header.clue && !ROW_NUMBER_NAME.test(name) && isNumeric(cells[i] ?? '') ? i : [],
    );
  const [column = -1, rival] = header.frequency >= 0 ? [header.frequency] : numberColumns();
  if (rival !== undefined) return problemAt(line, 'ambiguous-columns', text);
  const hasSpareCells = row.separator === ',' && cells.length > header.names.length;
  if (hasSpareCells && couldBeOneNumber(cells[column], cells[column + 1])) {
    return problemAt(line, 'ambiguous-comma', text);
  }
  const word = cells[header.word];
  if (!word) return problemAt(line, 'missing-word', text);
  return { row, word, frequency: cells[column] || undefined, clue: cells[header.clue] };
}

/** With no header, the word and its frequency are the first two cells, in either order. */
function cellsByPosition(row: Row, cells: readonly string[]): WordCells | Problem {
  const { line, text } = row;
  const [first = '', second, third] = cells;
  const hasSpareCells = row.separator === ',' && cells.length > 2;
  if (hasSpareCells && (couldBeOneNumber(first, second) || couldBeOneNumber(second, third))) {
    return problemAt(line, 'ambiguous-comma', text);
  }
  if (isNumeric(first)) {
    if (cells.every(isNumeric)) return problemAt(line, 'missing-word', text);
    if (isNumeric(second!) || isNumeric(third ?? '')) {
      return problemAt(line, 'ambiguous-columns', text);
    }
    return { row, word: second!, frequency: first };
  }
  if (isNumeric(second ?? '')) return { row, word: first, frequency: second };
  if (cells.some(isNumeric)) return problemAt(line, 'ambiguous-columns', text);
  return { row, word: first, extra: second };
}

/** Whether a column merely counts the rows, beside a frequency of their own. */
function countsRows(rows: readonly Row[], column: number): boolean {
  const start = Number(rows[0] && looseCells(rows[0])[column]);
  if (rows.length < 2 || !(start === 0 || start === 1)) return false;
  return (
    rows.every((row, i) => looseCells(row)[column] === String(start + i)) &&
    rows.some((row) =>
      looseCells(row)
        .slice(column + 1)
        .some(isNumeric),
    )
  );
}

/** Finds the word, the frequency and the clue in each row, and leaves out headers and titles. */
export function findWordCells(rows: readonly Row[]): (WordCells | Problem)[] {
  const headers = rows.slice(0, MAX_TITLE_ROWS + 1).map((row, i) => headerOf(row, i === 0));
  const top = headers.findIndex(Boolean);
  const header = headers[top];
  const headerText = rows[top]?.text;
  // Files that were joined repeat their header.
  const body = rows.slice(top + 1).filter(({ text }) => text !== headerText);
  const counter = [0, 1].find((column) => countsRows(body, column));
  const uncounted = (row: Row): readonly string[] =>
    counter === undefined ? looseCells(row) : looseCells(row).filter((_, i) => i !== counter);
  // One line such as "Week 3" is a title. Several are the words of a file that was joined on top.
  const above = rows.slice(0, Math.max(top, 0));
  const hasPairs = above.filter(({ text }) => PLAIN_PAIR.test(text)).length > 1;
  const aboveHeader = above.filter((row) => hasPairs || filledCells(row).length > 1);
  return [
    ...aboveHeader.map((row) => cellsByPosition(row, looseCells(row))),
    ...body.map((row) =>
      header && header.word >= 0 && row.separator && filledCells(row).length > 1
        ? cellsByHeader(row, header)
        : cellsByPosition(row, uncounted(row)),
    ),
  ];
}
