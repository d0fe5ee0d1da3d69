/** Nearly every number in a file, and always a safe integer. */
const PLAIN = /^\d{1,15}$/;
const NUMERIC = /^[-+−(]?\d[\d.,'’\s]*(?:e[-+]?\d+)?[-)]?$/i;
const GROUPED = /^([1-9]\d{0,2}([.,'’\s])\d{3}(?:\2\d{3})*)(?:(?!\2)[.,]0+)?$/;
const WHOLE = /^(\d+)(?:[.,]0+)?$/;
const SCIENTIFIC = /^\d(?:[.,]\d+)?e\+?\d+$/i;

/** East Asian keyboards type digits and signs in full-width forms. */
const plainDigits = (cell: string): string =>
  /[\uff00-\uffef]/.test(cell) ? cell.normalize('NFKC') : cell;

/** Whether a cell is meant as a number, even if not a whole or a well-formed one. */
export const isNumeric = (cell: string): boolean =>
  PLAIN.test(cell) || NUMERIC.test(plainDigits(cell));

function magnitudeOf(text: string): number {
  const digits = (GROUPED.exec(text) ?? WHOLE.exec(text))?.[1];
  if (digits) return Number(digits.replace(/\D/g, ''));
  return SCIENTIFIC.test(text) ? Number(text.replace(',', '.')) : Number.NaN;
}

/**
 * A whole number as a person or a spreadsheet writes it, or null. Since fractions are never valid,
 * both `1,234` and `1.234` can only mean 1234.
 */
export function parseWholeNumber(cell: string): number | null {
  if (PLAIN.test(cell)) return Number(cell);
  const text = plainDigits(cell).replace(/\s/g, ' ');
  // Accounting formats write -4 as (4) or 4-.
  const [, leading, bracketed, trailing] = /^(?:[-−](.*)|\((.*)\)|(.*)-)$/.exec(text) ?? [];
  const negated = leading ?? bracketed ?? trailing;
  const magnitude = magnitudeOf(negated ?? text.replace(/^\+/, ''));
  if (!Number.isSafeInteger(magnitude)) return null;
  return negated === undefined ? magnitude : 0 - magnitude;
}
