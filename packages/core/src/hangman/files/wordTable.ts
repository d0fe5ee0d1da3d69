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
export const BULLET = /^(?:\d+[.)]|[a-z]\)|[-*•–·◦▪])(?:\s+|$)/;
const NUMBER = String.raw`[1-9]\d{0,2}(?:\s\d{3})+|[-+−(]?[\d０-９]\S*?`;
const WORD_AND_NUMBER = new RegExp(
  String.raw`^"?([^;,|]*?[^\d\s;,|"]\d*)"?[\s;,|]+"?(${NUMBER})"?$`,
);
const NUMBER_AND_WORD = new RegExp(String.raw`^(${NUMBER})[\s;,|]+([^\d;,|][^;,|]*)$`);
const LONGEST_PAIR = 200;

const isPair = ({ cells }: Row): boolean =>
  cells.length === 2 && isNumeric(cells[0]!) !== isNumeric(cells[1]!);

/** Spaces are enough to part a word from its number, or their two headings. */
function asPair(row: Row): Row {
  const cells = filledCells(row);
  const text = cells[0]!.replace(BULLET, '');
  if (cells.length > 1 || text.length > LONGEST_PAIR || !/[\s;,|]/.test(text))
    return cells === row.cells ? row : { line: row.line, cells };
  const pair = (WORD_AND_NUMBER.exec(text) ?? NUMBER_AND_WORD.exec(text))?.slice(1);
  const parts = pair?.some(isNumeric) ? pair : text.split(/\s+/);
  return { line: row.line, cells: parts === pair || rolesOf(parts) ? parts : cells };
}

/** The rows and roles of a file in which at least half of the lines are a word and a number. */
function asNumbered(rows: readonly Row[], header: number): [Row[], Roles] | undefined {
  const list = rows.map(asPair);
  const body = list.filter(({ line }) => line > header);
  const pairs = body.filter(isPair);
  if (pairs.length === 0 || 2 * pairs.length < body.length) return undefined;
  // Headings that are not known could give the numbers any meaning.
  if (body[0]!.cells.length > 1 && !isPair(body[0]!)) return undefined;
  const named = rolesOf(list.find(({ line }) => line === header)?.cells ?? []);
  const isWordFirst = named ? named[0] === 'word' : !isNumeric(pairs[0]!.cells[0]!);
  const inOrder = (row: Row): Row => {
    if (row.cells.length === 1 && !isWordFirst) return { ...row, cells: ['', ...row.cells] };
    const isTurned = isPair(row) && isNumeric(row.cells[0]!) === isWordFirst;
    return isTurned ? { ...row, cells: row.cells.toReversed() } : row;
  };
  const areCounted = pairs.every(({ cells: [first = ''] }, i) =>
    BULLET.test(first) ? isNumeric(first) : pairs.length > 2 && first === `${i + 1}`,
  );
  const number = areCounted ? 'ignore' : 'frequency';
  return [list.map(inOrder), isWordFirst ? ['word', number] : [number, 'word']];
}

/** The roles of a file with one word on each line, or with one line of words. */
function plainRoles({ rows, separators }: Table, compound: boolean): Roles | undefined {
  const at = (rows.at(-1)?.cells ?? []).findLastIndex(Boolean);
  const isBlank = (cell: string, i: number): boolean => i === at || !cell.replace(BULLET, '');
  if (rows.every(({ cells }) => cells.every(isBlank)))
    return Array.from({ length: at + 1 }, (_, i) => (i === at ? 'word' : 'ignore'));
  const areWords = filledCells(rows[0]!).every((cell) => !faultOf(normalizeWord(cell), compound));
  return rows.length === 1 && areWords && !/[-:=]/.test(separators.join()) ? ['words'] : undefined;
}

function headerRow(rows: readonly Row[], header: WordOptions['header']): Row | undefined {
  if (header === undefined) return rows[0] && rolesOf(asPair(rows[0]).cells) && rows[0];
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
  const header = heading?.line ?? false;
  const roles = given ?? (heading && rolesOf(heading.cells)) ?? [];
  const mayBeNumbered =
    options.separator === undefined &&
    roles.length <= 2 &&
    !roles.some((role) => role === 'clue' || role === 'category');
  const [rows = table.rows, numbered] = (mayBeNumbered && asNumbered(table.rows, +header)) || [];
  const named = heading && rolesOf(rows.find(({ line }) => line === header)!.cells);
  const known = named && named.length >= (numbered?.length ?? 0) ? named : numbered;
  const columns = given ?? known ?? plainRoles(table, options.compound === true) ?? [];
  return { ...table, rows, header, columns, separators: table.separators.slice(0, numbered && 1) };
}

/** A words file as a table, with the heading row and the roles that `parseWords` would use. */
export function readWordTable(source: TableSource, options: WordOptions = {}): WordTable {
  const { rows, separators, header, columns } = arrangeWords(source, options ?? {});
  return { rows, separators, header, columns };
}
