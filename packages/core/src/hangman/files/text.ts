// Turns a file into its lines of data.
import { checkLength } from '../../common/checkLength.js';
import { invalid, MinadoError } from '../../common/errors.js';
import { checkFile, decodeText, type FileContents } from '../../common/files.js';
import { limits } from '../presets.js';

/** The starts of a zip (xlsx, docx, ods), an old Office file, a PDF, rich text and two kinds of picture. */
const DOCUMENT = /^(?:PK\cC\cD|ÐÏ\cQà|%PDF-|\{\\rtf|\x89PNG|ÿØÿ)/;
/** A comment, Anki's and Excel's notes on the format, and the fence around text from a chat. */
const NOT_DATA = /^(?:# +\p{L}[^;,|\t]*$|#[a-z]+(?: column)?:|"?sep=.?"?[,;]*$|```)/iu;
const ENTITIES: Readonly<Record<string, string>> = {
  nbsp: ' ',
  amp: '&',
  lt: '<',
  gt: '>',
  quot: '”',
};

function decode(name: string, file: string | Uint8Array, encoding: string | undefined): string {
  const head = typeof file === 'string' ? file : String.fromCharCode(...file.subarray(0, 5));
  if (DOCUMENT.test(head))
    throw new MinadoError('invalid-file', `${name} is not plain text. Save it as CSV or as text.`);
  try {
    const text = decodeText(file, encoding, encoding === undefined);
    // UTF-16 with no byte order mark can pass for UTF-8, but for its zeros.
    if (encoding !== undefined || typeof file === 'string' || !text.includes('\0')) return text;
  } catch {
    if (encoding !== undefined)
      throw invalid('invalid-option', 'encoding', 'a name such as "windows-1251"', encoding);
  }
  throw new MinadoError(
    'unknown-encoding',
    `${name} is not UTF-8, and could be in any code page. Pass its encoding, such as { encoding: "windows-1252" }, or save it as UTF-8.`,
  );
}

/** Anki writes its fields as HTML. */
const withoutMarkup = (text: string): string =>
  text
    .replace(/<\/?(br|div|p|li)\b[^<>\n]*>/g, ' ')
    .replace(/<\/?[a-z][^<>\n]*>|\[sound:[^\]\n]*\]/g, '')
    .replace(/&(nbsp|amp|lt|gt|quot);/g, (_, entity: string) => ENTITIES[entity]!)
    .replace(/ {2,}/g, ' ');

/** The rows of a JSON list of words, of rows, or of objects, whose keys are then the headings. */
function sheetOfJson(text: string): unknown[] | undefined {
  let list: unknown[];
  try {
    list = JSON.parse(text);
  } catch {
    return undefined;
  }
  if (!list.some((item) => item?.constructor === Object)) return list;
  const records = list.map((word) => (word?.constructor === Object ? word : { word })) as Record<
    string,
    unknown
  >[];
  const keys = [...new Set(records.flatMap(Object.keys))];
  checkLength('The list', keys.length * records.length, limits.fileSize, 'cells');
  return [keys, ...records.map((record) => keys.map((key) => record[key]))];
}

export function readLines(
  name: string,
  file: FileContents,
  encoding: string | undefined,
): { lines: string[] } | { sheet: unknown[] } {
  const text = decode(name, checkFile(name, file, limits.fileSize), encoding);
  const sheet = /^\s*\[/.test(text) && sheetOfJson(text);
  if (sheet) return { sheet };
  const isHtml = /^#(separator|html):/.test(text) && !text.includes('#html:false');
  const lines = (isHtml ? withoutMarkup(text) : text)
    .replace(/\n$/, '')
    .split('\n', limits.listLength + 1);
  checkLength(name, lines.length, limits.listLength, 'lines or more');
  return { lines: lines.map((line) => (NOT_DATA.test(line) ? '' : line)) };
}
