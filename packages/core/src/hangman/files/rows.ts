import { MinadoError } from '../../common/errors.js';
import { checkFile, checkLength, decodeText, type FileContents } from '../../common/text.js';
import { limits } from '../presets.js';

import { MAX_LIST_LENGTH } from '../wordList.js';
import { LONGEST_LINE, type Problem, problemAt } from './problems.js';

/** A line of a file, cut into trimmed and unquoted cells. */
export interface Row {
  readonly line: number;
  readonly text: string;
  readonly cells: readonly string[];
  /** Empty if the line has none. */
  readonly separator: string;
}

/** How many lines a quoted cell, such as a spreadsheet's note, may span. */
const MAX_CELL_LINES = 10;
/** The first of these wins. A tab beside another separator is padding. */
const SEPARATOR = /[;|]|(?<!\d),|,(?!\d)|\t(?![ \t]{0,8}[;,|])/;
const QUOTED_CELL = /\s*"([^"]*(?:""[^"]*)*)"(?!")/y;
/** Excel's hint at the separator, a comment, and the fence around text that was copied from a chat. */
const NOT_DATA = /^(?:"?sep=.?"?$|# +\p{L}|```)/iu;
/** The starts of a zip (xlsx, docx, ods), an old Office file, a PDF and rich text. */
const DOCUMENT = /^(?:PK\cC\cD|ÐÏ\cQà|%PDF-|\{\\rtf)/;

function cellEnd(text: string, separator: string, from: number): number {
  const found = separator ? text.indexOf(separator, from) : -1;
  return found < 0 ? text.length : found;
}

/** Null if a quote is left open. Quotes that do not wrap a whole cell are part of its text. */
function splitQuoted(text: string, separator: string): string[] | null {
  const cells: string[] = [];
  for (let start = 0; start <= text.length; ) {
    let end = cellEnd(text, separator, start);
    let cell = text.slice(start, end).trim();
    if (cell.startsWith('"')) {
      QUOTED_CELL.lastIndex = start;
      const quoted = QUOTED_CELL.exec(text);
      if (!quoted) return null;
      end = cellEnd(text, separator, QUOTED_CELL.lastIndex);
      const isWhole = text.slice(QUOTED_CELL.lastIndex, end).trim() === '';
      if (!isWhole && quoted[1]!.includes('\n')) return null;
      cell = (isWhole ? quoted[1]!.replaceAll('""', '"') : text.slice(start, end)).trim();
    }
    cells.push(cell);
    start = end + 1;
  }
  return cells;
}

/** A spreadsheet that knows another separator pads each line with it, to the width of the widest. */
function withoutPadding(text: string, separator: string): string {
  const padding = separator === ';' ? ',' : ';';
  let end = text.length;
  while (separator && text[end - 1] === padding) end--;
  return text.slice(0, end);
}

function cut(line: number, padded: string): Row | null {
  const hasQuotes = padded.includes('"');
  const outsideQuotes = hasQuotes ? padded.replace(/"[^"]*"/g, '_') : padded;
  // A tab that only indents a line separates nothing.
  const separator = SEPARATOR.exec(outsideQuotes.trim())?.[0] ?? '';
  const text = withoutPadding(padded, separator);
  const cells = hasQuotes
    ? splitQuoted(text, separator)
    : (separator ? text.split(separator) : [text]).map((cell) => cell.trim());
  // A spreadsheet that knows another separator keeps the whole line in one quoted cell.
  const [only = '', ...others] = hasQuotes && cells ? cells.filter(Boolean) : [];
  if (others.length === 0 && only.length < text.trim().length && SEPARATOR.test(only))
    return cut(line, only);
  return cells && { line, text: text.trim(), cells, separator };
}

function linesOf(name: string, file: FileContents): string[] {
  const text = decodeText(checkFile(name, file, limits.fileSize));
  if (DOCUMENT.test(text) || text.slice(0, LONGEST_LINE).includes('\0\0')) {
    throw new MinadoError('invalid-file', `${name} is not plain text. Save it as CSV or as text.`);
  }
  let count = text.endsWith('\n') ? 0 : 1;
  for (let at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1)) count++;
  checkLength(name, count, MAX_LIST_LENGTH, 'lines');
  return text.split('\n');
}

/** The rows of a file that have anything in them, and the lines that could not be cut into cells. */
export function readRows(name: string, file: FileContents): { rows: Row[]; problems: Problem[] } {
  const lines = linesOf(name, file);
  const rows: Row[] = [];
  const problems: Problem[] = [];
  for (let i = 0; i < lines.length; i++) {
    const line = i + 1;
    let text = lines[i]!;
    if (text.length > LONGEST_LINE) {
      problems.push(problemAt(line, 'long-line', text));
      continue;
    }
    if (NOT_DATA.test(text)) continue;
    let row = cut(line, text);
    for (let more = 1; !row && more < MAX_CELL_LINES && i + more < lines.length; more++) {
      text += `\n${lines[i + more]}`;
      if (text.length > LONGEST_LINE) break;
      row = cut(line, text);
      if (row) i += more;
    }
    if (!row) problems.push(problemAt(line, 'unclosed-quote', lines[i]!.trim()));
    else if (row.cells.some(Boolean)) rows.push(row);
  }
  return { rows, problems };
}

/** A heading or a level's name in small letters, without accents or punctuation. */
export function plainName(cell: string): string {
  return cell
    .normalize('NFD')
    .toLowerCase()
    .replace(/[^a-z\d#]/g, '');
}

export const byLine = (a: Problem, b: Problem): number => a.line - b.line;
