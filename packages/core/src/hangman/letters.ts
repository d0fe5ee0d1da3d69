import { invalid } from '../common/errors.js';

export const LONGEST_WORD = 60;

/** Why a text is not a word. */
export type WordFault = 'not-letters' | 'too-short' | 'too-long' | 'compound';

/** The keys of a match, in order. They alone decide which letters are the same. */
export type Alphabet = readonly string[];

const PLAIN_WORD = /^[A-Za-zÀ-ÖØ-Þà-öø-þ]+$/;
const WORD = /^\p{L}[\p{L}\p{M}]*(?:(?:[-' .]|['.][- ]|[- ]'| ?& ?)\p{L}[\p{L}\p{M}]*)*['.!?]?$/u;
const PLACE = /\P{M}\p{M}*/gu;
const LETTER = /^\p{L}\p{M}*$/u;
const ACCENTED = /^\P{M}\p{M}+$/u;
const VOWEL = /[AEIOUÆŒØАЕИОУЫЭЮЯІЇЄΑΕΗΙΟΥΩ]/;
/** Unicode spells these with a mark, but their readers know them as letters of their own. */
const OWN_LETTER = /[ЙЇЎЃЌ]/;
/** Hebrew's final forms, Arabic's endings and Turkish Î, each above the letter that it is a form of. */
const FORMS = [...'ךםןףץةىٱÎ'];
const FORMS_OF = [...'כמנפצتياİ'];

/** Where İ is a letter, it is the capital of i. */
export const hasDottedI = (alphabet: Alphabet): boolean => alphabet.includes('İ');

/** Left alone, `toUpperCase` would turn one ß into two places. */
export function capitals(text: string, isDotted = false): string {
  const dotted = isDotted ? text.normalize('NFC').replaceAll('i', 'İ') : text;
  return dotted.replaceAll('ß', 'ẞ').toUpperCase().normalize('NFC');
}

/** A word in its one stored form: composed capitals, with single spaces and plain hyphens and apostrophes. */
export function normalizeWord(text: string, isDotted = false): string {
  if (!isDotted && PLAIN_WORD.test(text)) return text.toUpperCase();
  // Word processors slip in soft hyphens and zero-width spaces, which nobody can see or guess.
  const tidy = text
    .replace(/\p{Default_Ignorable_Code_Point}/gu, '')
    .trim()
    .replace(/\s+/g, ' ')
    .replace(/[\u2010\u2011]/g, '-')
    .replace(/[‘’´]/g, "'");
  return capitals(tidy, isDotted);
}

/** What keeps a normalised word from being played, if anything. */
export function faultOf(word: string, compound: boolean): WordFault | null {
  if (word.length > LONGEST_WORD) return 'too-long';
  if (PLAIN_WORD.test(word)) return word.length < 2 ? 'too-short' : null;
  if (!WORD.test(word)) return 'not-letters';
  if (!/\p{L}.*\p{L}/u.test(word)) return 'too-short';
  return !compound && /[-.!?& ]/.test(word) ? 'compound' : null;
}

/** A word's letters, each with its accents, and its spaces and punctuation. */
export function placesOf(word: string): string[] {
  return word.match(PLACE) ?? [];
}

export const isLetter = (place: string): boolean => LETTER.test(place);

/** A capital without its accents, and then with each of them alone. */
function plainerForms(capital: string): string[] {
  const spelled = capital.normalize('NFD');
  if (!ACCENTED.test(spelled) || OWN_LETTER.test(capital)) return [capital];
  const [base, ...marks] = spelled;
  return [base!, ...marks.map((mark) => (base + mark).normalize('NFC'))];
}

/** The guess that fills a letter: its own key if it has one, or else the key that it is a form of. */
export function keyOf(letter: string, alphabet: Alphabet): string {
  const capital = [...capitals(letter, hasDottedI(alphabet))][0]!;
  const [base, ...accented] = plainerForms(capital);
  const forms = [capital, FORMS_OF[FORMS.indexOf(capital)]!, ...accented];
  return forms.find((form) => alphabet.includes(form)) ?? base!;
}

/** The distinct guesses that complete a word. */
export function keysOf(word: string, alphabet: Alphabet): string[] {
  const letters = placesOf(word).filter(isLetter);
  return [...new Set(letters.map((letter) => keyOf(letter, alphabet)))];
}

/** Y counts only in a word that has no other vowel, such as SKY. */
export function vowelsAmong(keys: readonly string[]): string[] {
  const vowels = keys.filter((key) => VOWEL.test(plainerForms(key)[0]!));
  return vowels.length > 0 ? vowels : keys.filter((key) => key === 'Y');
}

/** The key that a typed guess stands for. */
export function checkGuess(typed: unknown, alphabet: Alphabet): string {
  const letter = typeof typed === 'string' ? typed.normalize('NFC') : '';
  if (!isLetter(letter)) throw invalid('invalid-guess', 'A guess', 'one letter', typed);
  return keyOf(letter, alphabet);
}
