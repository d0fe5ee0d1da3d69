// A spreadsheet runs a cell that begins with one of = + - @, unless an apostrophe comes first. One
// that expects commas starts a cell after every comma too. Text that already looks guarded gets a
// second apostrophe, so that removing one always gives back the original.
const FORMULA = `[ '"]*[=+\\-@＝＋－＠]`;
/** It also turns a cell into a number, a date or a truth value, wherever it can. */
const MONTH = 'jan|fe[bv]|mar|a[pb]r|ma[iy]|ju[nl]|a[ug][go]|se[pt]|o[cu]t|nov|de[cz]';
const VALUE = `'*(?:(?:r?\\$|[^\\p{L},])*\\p{Nd}|(?:true|false|verdadeiro|falso)$|(?:${MONTH})\\p{L}{0,6}[ ./-]*\\d)`;
const RISK = new RegExp(`(^|,)(?=${FORMULA}|${VALUE})`, 'giu');
const GUARD = new RegExp(`(^|,)'(?=${FORMULA}|${VALUE})`, 'giu');

export const guardFormulas = (text: string): string => text.replace(RISK, "$1'");
export const unguardFormulas = (text: string): string => text.replace(GUARD, '$1');

/** What a spreadsheet leaves where it has no value: an error such as #N/A, or the formula itself. */
const NO_VALUE = /^(#N\/[AD]|#[\p{Lu}/0]+[!?]|#{3,}|=[A-Z$].*[\d)])$/u;

export const hasNoValue = (cell: string): boolean => NO_VALUE.test(cell);
