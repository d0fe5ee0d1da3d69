// Cuts a file into rows and cells. It decides nothing about what they mean.

import Papa from 'papaparse';
import { checkLength } from '../../common/checkLength.js';
import { invalid } from '../../common/errors.js';
import type { FileContents } from '../../common/files.js';
import { limits } from '../presets.js';
import { LONGEST_LINE, type Problem, problemAt } from './problems.js';
import { readLines } from './text.js';

/** A file, or a sheet as rows of cells. */
export type TableSource = FileContents | readonly (readonly (string | number | null)[])[];

/** A line of a file that has anything in it. */
export interface Row {
  /** Counted from 1, blank lines included. */
  readonly line: number;
  /** Trimmed, and without their quotes. */
  readonly cells: readonly string[];
}

export interface Table {
  readonly rows: Row[];
  /** The separator that was used, and then any that fit the file just as well. */
  readonly separators: readonly string[];
  /** The lines that could not be cut into cells. */
  readonly problems: Problem[];
}

export interface TableOptions {
  /** The encoding of bytes that have no byte order mark, such as `windows-1252`. Default: UTF-8. */
  encoding?: string | undefined;
  /** What stands between the columns. Default: the one of tab, `;`, `|`, a comma, ` - `, `: ` and ` = ` that most lines have. */
  separator?: string | undefined;
}

const SEPARATORS = ['\t', ';', '|', ',', '،', '、', ' - ', ': ', ' = '];
const LINES_THAT_COUNT = 1000;
/** How many lines a quoted cell, such as a spreadsheet's note, may span. */
const MAX_CELL_LINES = 10;
/** A spreadsheet pads its lines with its own separator, which need not be the file's. */
const PADDING = /(?<![,;\s])[,;\s]+$/;

/** A word processor turns some of a list's hyphens into dashes. */
const DASH = / [–—] /g;
const IN_PROSE = /[-:=]/;

export const filledCells = ({ cells }: Row): readonly string[] =>
  cells.includes('') ? cells.filter(Boolean) : cells;

function separatorsOf(
  lines: readonly string[],
  areHeadings: (cells: string[]) => boolean,
): string[] {
  const sample = lines.filter((text) => text.trim()).slice(0, LINES_THAT_COUNT);
  const ofHeadings = SEPARATORS.find((each) => areHeadings(cut(sample[0] ?? '', each) ?? []));
  if (ofHeadings && sample[0]?.includes(ofHeadings)) return [ofHeadings];
  // What lies inside quotes or a number, or pads a line's end, separates nothing.
  const bare = sample.map((text) =>
    text
      .slice(0, LONGEST_LINE)
      .replace(/"[^"]*"|\d,\d/g, '_')
      .replace(DASH, ' - ')
      .replace(PADDING, ''),
  );
  const counts = SEPARATORS.map((each) => bare.filter((text) => text.includes(each)).length);
  const most = Math.max(1, ...counts);
  const best = SEPARATORS.filter((_, i) => counts[i] === most);
  // Prose has no tabs.
  return best[0] === '\t' ? ['\t'] : best;
}

/** Null if a quote is left open. Quotes that do not wrap a whole cell are part of its text. */
function cut(text: string, separator: string): string[] | null {
  if (IN_PROSE.test(separator)) return text.replace(DASH, ' - ').split(separator);
  if (!text.includes('"')) return text.split(separator);
  // Papa Parse sees a quote only at the very start of a cell.
  const tight = text.replace(/(^|[;,|\t]) +(?=")|"[^"]*"/g, (quoted, start) => start ?? quoted);
  const { data, errors } = new Papa.Parser({ delimiter: separator, newline: '\n' }).parse(
    tight,
    0,
    false,
  );
  if (errors.length === 0 && data.length === 1) return data[0];
  return errors[0]?.code === 'InvalidQuotes' && !text.includes('\n') ? text.split(separator) : null;
}

function addRow({ rows }: Table, line: number, untrimmed: readonly string[]): void {
  const cells = untrimmed.map((cell) => cell.trim());
  if (cells.some(Boolean)) rows.push({ line, cells });
}

function tableOfLines(lines: readonly string[], separators: readonly string[]): Table {
  const [separator = '\t'] = separators;
  const table: Table = { rows: [], separators, problems: [] };
  for (let i = 0; i < lines.length; i++) {
    const [line, text] = [i + 1, lines[i]!];
    if (text.length > LONGEST_LINE) {
      table.problems.push(problemAt(line, 'long-line', text));
      continue;
    }
    let cells = cut(text.replace(PADDING, ''), separator);
    for (let more = 1; !cells && more < MAX_CELL_LINES && i + more < lines.length; more++) {
      cells = cut(
        lines
          .slice(i, i + more + 1)
          .join('\n')
          .trimEnd(),
        separator,
      );
      if (cells) i += more;
    }
    if (cells) addRow(table, line, cells);
    else table.problems.push(problemAt(line, 'unclosed-quote', text.trim()));
  }
  if (!IN_PROSE.test(separator)) return table;
  // An explanation may hold more dashes or colons, so those past the fewest that a line has are its own.
  const widths = table.rows.map(({ cells }) => (cells.length > 1 ? cells.length : Infinity));
  const last = widths.reduce((a, b) => Math.min(a, b), Infinity) - 1;
  const joined = ({ line, cells }: Row): Row => ({
    line,
    cells:
      cells.length > last ? [...cells.slice(0, last), cells.slice(last).join(separator)] : cells,
  });
  return { ...table, rows: table.rows.map(joined) };
}

function tableOfSheet(name: string, sheet: readonly unknown[]): Table {
  checkLength(name, sheet.length, limits.listLength, 'rows');
  const table: Table = { rows: [], separators: [], problems: [] };
  for (const [index, row] of sheet.entries()) {
    const cells: unknown[] = Array.isArray(row) ? row : [row];
    const odd = cells.find((cell) => typeof cell === 'object' && cell !== null);
    if (odd) throw invalid('invalid-file', `Row ${index + 1}`, 'text or numbers', odd);
    addRow(
      table,
      index + 1,
      Array.from(cells, (cell) => String(cell ?? '')),
    );
  }
  return table;
}

/** A first line that `areHeadings` accepts decides the separator. */
export function readTable(
  name: string,
  source: TableSource,
  { encoding, separator }: TableOptions,
  areHeadings: (cells: string[]) => boolean,
): Table {
  if (separator !== undefined && (typeof separator !== 'string' || !/^[^"\n\r]+$/.test(separator)))
    throw invalid('invalid-option', 'separator', 'text such as ";"', separator);
  const cutLines = (lines: readonly string[]): Table =>
    tableOfLines(lines, separator ? [separator] : separatorsOf(lines, areHeadings));
  const read = Array.isArray(source)
    ? { sheet: source }
    : readLines(name, source as FileContents, encoding);
  const table = 'sheet' in read ? tableOfSheet(name, read.sheet) : cutLines(read.lines);
  if (table.rows.some(({ cells }) => cells.slice(1).some(Boolean))) return table;

  // A spreadsheet that expects another separator keeps each whole line in its first column.
  const lines = new Array<string>(table.rows.at(-1)?.line ?? 0).fill('');
  for (const { line, cells } of table.rows) lines[line - 1] = cells[0]!;
  const inner = separator || separatorsOf(lines, areHeadings).length > 0 ? cutLines(lines) : null;
  return inner ? { ...inner, problems: table.problems.concat(inner.problems) } : table;
}
