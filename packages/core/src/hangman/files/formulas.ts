// A spreadsheet runs a cell that begins with one of = + - @, unless an apostrophe comes first. One
// that expects commas starts a cell after every comma too. Text that already looks guarded gets a
// second apostrophe, so that removing one always gives back the original.
const RISK = /(^|,)(?=[ '"]*[=+\-@＝＋－＠])/g;
const GUARD = /(^|,)'(?=[ '"]*[=+\-@＝＋－＠])/g;

export const guardFormulas = (text: string): string => text.replace(RISK, "$1'");
export const unguardFormulas = (text: string): string => text.replace(GUARD, '$1');
