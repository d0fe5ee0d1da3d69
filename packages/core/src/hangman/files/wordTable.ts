// Settles what a words file's columns hold: by the options, or where the file leaves no doubt.
import { checkChoice, checkWholeNumber } from '../../common/checks.js';
import { invalid } from '../../common/errors.js';
import { faultOf, normalizeWord } from '../letters.js';
import { type ColumnRole, rolesOf } from './headings.js';
import { isNumeric } from './numbers.js';
import {
  filledCells,
  type Row,
  readTable,
  type Table,
  type TableOptions,
  type TableSource,
} from './table.js';

type Roles = readonly (ColumnRole | undefined)[];

/** How to read a words file. */
export interface WordOptions extends TableOptions {
  /** The role of each column. The cells of a column with no role are reported. */
  columns?: Roles | undefined;
  /** Whether the first row holds headings, or the number of the line that does. Default: if they are all known. */
  header?: boolean | number | undefined;
  /** The words' language tag, which decides their capitals: in `tr`, `i` becomes `İ`. */
  language?: string | undefined;
  /** Lets a word hold spaces, hyphens and stops. Default: false. */
  compound?: boolean | undefined;
}

/** A words file as `parseWords` sees it, to show before it is accepted. */
export interface WordTable extends Pick<Table, 'separators'> {
  /** The rows that have anything in them, each with the number of its line. */
  readonly rows: readonly Row[];
  /** The line of the headings. */
  readonly header: number | false;
  /** Empty where the file does not say what its columns hold. */
  readonly columns: Roles;
}

const ROLES = ['word', 'words', 'clue', 'category', 'frequency', 'level', 'ignore'] as const;
const BULLET = /^(?:\d+[.)]|[-*•–·◦▪])(?:\s+|$)/;
const NUMBER = String.raw`[1-9]\d{0,2}(?:\s\d{3})+|[-+−(]?[\d０-９]\S*?`;
const WORD_AND_NUMBER = new RegExp(
  String.raw`^"?([^;,|]*?[^\d\s;,|"]\d*)"?[\s;,|]+"?(${NUMBER})"?$`,
);
const NUMBER_AND_WORD = new RegExp(String.raw`^(${NUMBER})[\s;,|]+([^\d;,|][^;,|]*)$`);
const LONGEST_PAIR = 200;

const isPair = ({ cells }: Row): boolean =>
  cells.length === 2 && isNumeric(cells[0]!) !== isNumeric(cells[1]!);
const isMost = <T>(items: readonly T[], test: (item: T) => boolean): boolean =>
  2 * items.filter(test).length >= items.length;

/** A line of a list, as its word and any number. Spaces are enough to part those two, or their headings. */
function listed(row: Row): Row {
  const cells = filledCells(row).flatMap((cell, i) =>
    i > 0 ? cell : cell.replace(BULLET, '') || [],
  );
  const [text = ''] = cells;
  if (cells.length !== 1 || text.length > LONGEST_PAIR || !/[\s;,|]/.test(text))
    return { line: row.line, cells: cells.length > 0 ? cells : row.cells };
  const pair = (WORD_AND_NUMBER.exec(text) ?? NUMBER_AND_WORD.exec(text))?.slice(1);
  const parts = pair?.some(isNumeric) ? pair : text.split(/\s+/);
  return { line: row.line, cells: parts === pair || rolesOf(parts) ? parts : cells };
}

/** The rows of a plain list, or of words and their frequencies, with their roles. Undefined for a table. */
function asList(rows: readonly Row[], header: Row | undefined): [Row[], Roles] | undefined {
  const list = rows.map(listed);
  const body = list.filter(({ line }) => line > (header?.line ?? 0));
  const [first] = body;
  if (!first) return undefined;
  if (!isMost(body, ({ cells }) => cells.length > 1)) return [list, ['word']];
  if (!isMost(body, isPair)) return undefined;
  // Headings that are not known could give the numbers any meaning.
  const headings = list.find(({ line }) => line === header?.line)?.cells ?? [];
  const named = rolesOf(headings);
  if (first.cells.length > 1 && !isPair(first) && !rolesOf(first.cells)) return undefined;
  const isWordFirst = named ? named[0] === 'word' : !isNumeric(body.find(isPair)!.cells[0]!);
  const inOrder = (row: Row): Row => {
    if (row.cells.length === 1 && !isWordFirst) return { ...row, cells: ['', ...row.cells] };
    const isTurned = isPair(row) && isNumeric(row.cells[0]!) === isWordFirst;
    return isTurned ? { ...row, cells: row.cells.toReversed() } : row;
  };
  return [list.map(inOrder), isWordFirst ? ['word', 'frequency'] : ['frequency', 'word']];
}

function headerRow(rows: readonly Row[], header: WordOptions['header']): Row | undefined {
  if (header === undefined) return rows[0] && rolesOf(listed(rows[0]).cells) && rows[0];
  if (typeof header === 'boolean') return header ? rows[0] : undefined;
  checkWholeNumber('invalid-option', 'header', header, 1, Number.MAX_SAFE_INTEGER);
  const row = rows.find(({ line }) => line === header);
  if (row) return row;
  throw invalid('invalid-option', 'header', 'the number of a line that is not blank', header);
}

export function arrangeWords(source: TableSource, options: WordOptions): WordTable & Table {
  const { columns: given } = options;
  if (given !== undefined && !Array.isArray(given))
    throw invalid('invalid-option', 'columns', 'a list of roles', given);
  given?.forEach(
    (role, i) => void (role === undefined || checkChoice(`columns[${i}]`, role, ROLES)),
  );

  const table = readTable('The words file', source, options, (cells) => Boolean(rolesOf(cells)));
  const heading = headerRow(table.rows, options.header);
  const isWide = Math.max(given?.length ?? 0, heading ? filledCells(heading).length : 0) > 2;
  const mayBeList =
    !isWide &&
    options.separator === undefined &&
    !given?.some((role) => role === 'clue' || role === 'category');
  const [rows = table.rows, ofList] = (mayBeList && asList(table.rows, heading)) || [];
  const header = heading?.line ?? false;
  const named = heading && rolesOf(rows.find(({ line }) => line === header)!.cells);
  if (ofList)
    return {
      ...table,
      rows,
      header,
      separators: table.separators.slice(0, 1),
      columns: given ?? (named && named.length >= ofList.length ? named : ofList),
    };

  const isLineOfWords =
    rows.length === 1 &&
    !/[-–—:]/.test(table.separators.join()) &&
    filledCells(rows[0]!).every((cell) => !faultOf(normalizeWord(cell), options.compound === true));
  return { ...table, header, columns: given ?? named ?? (isLineOfWords ? ['words'] : []) };
}

/** A words file as a table, with the heading row and the roles that `parseWords` would use. */
export function readWordTable(source: TableSource, options: WordOptions = {}): WordTable {
  const { rows, separators, header, columns } = arrangeWords(source, options ?? {});
  return { rows, separators, header, columns };
}
