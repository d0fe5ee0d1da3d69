import { invalid } from './errors.js';

const SHORTEST = 2;
const LONGEST = 32;
/** Control characters, broken surrogates, non-characters, and marks that reorder the text around. */
const FORBIDDEN = /[;\p{Cc}\p{Cs}\p{Noncharacter_Code_Point}\u202a-\u202e\u2066-\u2069]/u;
const VISIBLE = /[^\p{White_Space}\p{Default_Ignorable_Code_Point}\p{M}]/u;

/**
 * A player's name in its one stored form: composed, trimmed and singly spaced. Throws unless it has
 * 2 to 32 characters, with no `;` or control character.
 */
export function parsePlayerName(text: string): string {
  if (typeof text !== 'string') throw invalid('invalid-name', 'A name', 'text', text);
  const trimmed = text.trim();
  if (FORBIDDEN.test(trimmed)) {
    throw invalid('invalid-name', 'A name', 'free of ";" and control characters', text);
  }
  const name = trimmed.replace(/\s+/g, ' ').normalize('NFC');
  const { length } = [...name];
  if (length >= SHORTEST && length <= LONGEST && VISIBLE.test(name)) return name;
  throw invalid('invalid-name', 'A name', `${SHORTEST} to ${LONGEST} characters long`, text);
}
