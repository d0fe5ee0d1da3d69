import { invalid, MinadoError } from '../common/errors.js';
import { type Alphabet, capitals, hasDottedI, isLetter, keyOf, placesOf } from './letters.js';

const LATIN = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ';
const DANISH = `${LATIN}ÆØÅ`;
const MOST_KEYS = 200;

/** By language. One that is not here, such as English, Italian or Portuguese, has the Latin letters. */
const ALPHABETS = new Map(
  Object.entries({
    es: 'ABCDEFGHIJKLMNÑOPQRSTUVWXYZ',
    fr: `${LATIN}ÆŒ`,
    de: `${LATIN}ÄÖÜẞ`,
    sv: `${LATIN}ÅÄÖ`,
    fi: `${LATIN}ÅÄÖ`,
    da: DANISH,
    nb: DANISH,
    nn: DANISH,
    no: DANISH,
    pl: 'AĄBCĆDEĘFGHIJKLŁMNŃOÓPRSŚTUWYZŹŻ',
    tr: 'ABCÇDEFGĞHIİJKLMNOÖPRSŞTUÜVYZ',
    az: 'ABCÇDEƏFGĞHXIİJKQLMNOÖPRSŞTUÜVYZ',
    ru: 'АБВГДЕЁЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯ',
    uk: 'АБВГҐДЕЄЖЗИІЇЙКЛМНОПРСТУФХЦЧШЩЬЮЯ',
    el: 'ΑΒΓΔΕΖΗΘΙΚΛΜΝΞΟΠΡΣΤΥΦΧΨΩ',
    he: 'אבגדהוזחטיכלמנסעפצקרשת',
    ar: 'ابتثجحخدذرزسشصضطظعغفقكلمنهويء',
  }),
);

/** For words in another script than their language's. */
const BY_SCRIPT = [LATIN, ...['el', 'ru', 'he', 'ar'].map((language) => ALPHABETS.get(language)!)];

/** The alphabets that a save of version 1 was played with. */
const OF_VERSION_1 = [
  LATIN,
  ALPHABETS.get('el')!,
  'АБВГДЕЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯ',
  'אבגדהוזחטיךכלםמןנסעףפץצקרשת',
  'ءابةتثجحخدذرزسشصضطظعغفقكلمنهوىي',
];

export function alphabetOfLanguage(language: string): Alphabet {
  return Object.freeze([...(ALPHABETS.get(new Intl.Locale(language).language) ?? LATIN)]);
}

const lettersOf = (words: readonly { word: string }[]): string[] =>
  [...new Set(words.map(({ word }) => word).join(''))].filter(isLetter);

/** One letter brings the whole of the first alphabet that has it, so that the keys say little about a word. */
function keysFor(letters: readonly string[], alphabets: readonly Alphabet[]): Alphabet {
  const has = (alphabet: Alphabet, letter: string): boolean =>
    alphabet.includes(keyOf(letter, alphabet));
  let keys: string[] = [];
  for (const alphabet of alphabets) {
    if (letters.some((letter) => has(alphabet, letter) && !has(keys, letter)))
      keys = [...new Set([...keys, ...alphabet])];
  }
  const others = letters.map((letter) => keyOf(letter, keys)).sort();
  return Object.freeze([...new Set([...keys, ...others])]);
}

/** The keys for some words: the host's `own` alphabet, which must spell them, or else their language's. */
export function alphabetFor(
  words: readonly { word: string }[],
  language: string,
  own: Alphabet | null,
): Alphabet {
  const letters = lettersOf(words);
  if (!own) return keysFor(letters, [alphabetOfLanguage(language), ...BY_SCRIPT.map(placesOf)]);
  const stranger = letters.find((letter) => !own.includes(keyOf(letter, own)));
  if (!stranger) return own;
  throw new MinadoError('invalid-option', `alphabet lacks "${stranger}", which a word has.`);
}

export function alphabetOfVersion1(words: readonly { word: string }[]): Alphabet {
  const letters = lettersOf(words);
  const keys = keysFor(letters, OF_VERSION_1.map(placesOf));
  // This form of alif had a key of its own.
  return letters.includes('ٱ') ? Object.freeze([...keys, 'ٱ']) : keys;
}

export function checkAlphabet(alphabet: string | readonly string[]): Alphabet {
  const given: unknown =
    typeof alphabet === 'string'
      ? placesOf(alphabet.normalize('NFC').replace(/[\s,]/g, ''))
      : alphabet;
  if (Array.isArray(given) && given.every((key) => typeof key === 'string')) {
    const isDotted = hasDottedI(given) || given.includes('ı');
    const keys = new Set(given.map((key) => capitals(key, isDotted)));
    const areLetters = [...keys].every((key) => /^\p{L}$/u.test(key));
    if (areLetters && keys.size === given.length && keys.size >= 2 && keys.size <= MOST_KEYS)
      return Object.freeze([...keys]);
  }
  throw invalid(
    'invalid-option',
    'alphabet',
    `2 to ${MOST_KEYS} different single letters`,
    alphabet,
  );
}
