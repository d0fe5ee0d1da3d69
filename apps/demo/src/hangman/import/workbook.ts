import { unzipSync } from 'fflate';
import { readXlsx, type Sheet } from 'hucre/xlsx';

/** The visible sheets that hold anything, or the code of the error. */
export type WorkbookAnswer =
  { name: string; contents: string[][] }[] | 'too-large' | 'invalid-file';

/** Enough for the longest list that can be played. The zip's directory gives it before any work. */
const MOST_XML_BYTES = 40_000_000;

function xmlSizeOf(bytes: Uint8Array): number {
  let size = 0;
  unzipSync(bytes, {
    filter({ name, originalSize }) {
      if (name.endsWith('.xml')) size += originalSize;
      return false;
    },
  });
  return size;
}

/** As a spreadsheet shows it, so that a cell with no usable value is reported and not lost. */
function textOf(value: unknown, formula: string | undefined): string {
  if (value instanceof Date) return value.toJSON()?.slice(0, 10) ?? '#####';
  return String(value ?? (formula === undefined ? '' : `=${formula}`));
}

const cellsOf = ({ rows, cells }: Sheet): string[][] =>
  rows.map((row, y) => row.map((value, x) => textOf(value, cells?.get(`${y},${x}`)?.formula)));

async function visibleSheets(bytes: Uint8Array): Promise<Sheet[]> {
  const names: string[] = [];
  await readXlsx(bytes, {
    sheets({ name, hidden, veryHidden }) {
      if (!hidden && !veryHidden) names.push(name);
      return false;
    },
  });
  const sheets: Sheet[] = [];
  for (const name of names) {
    try {
      sheets.push(...(await readXlsx(bytes, { sheets: [name] })).sheets);
    } catch (error) {
      // A sheet that is only a chart has no worksheet, and would spoil the reading of the others.
      if (!String(error).includes('missing worksheet')) throw error;
    }
  }
  return sheets;
}

export async function readWorkbook(bytes: Uint8Array): Promise<WorkbookAnswer> {
  try {
    if (xmlSizeOf(bytes) > MOST_XML_BYTES) return 'too-large';
    return (await visibleSheets(bytes))
      .map((sheet) => ({ name: sheet.name, contents: cellsOf(sheet) }))
      .filter(({ contents }) => contents.some((row) => row.some(Boolean)));
  } catch {
    return 'invalid-file';
  }
}
