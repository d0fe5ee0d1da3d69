import { expect, test } from 'vitest';
import { parsePlayerName } from './playerName.js';

test.each([
  ['  Ana   Maria\n', 'Ana Maria'],
  ['Zoe\u0308', 'Zoë'],
  ['<b>"O\'Neil"</b>', '<b>"O\'Neil"</b>'],
  ['李明', '李明'],
  ['🙂'.repeat(32), '🙂'.repeat(32)],
])('%j is the name %j', (text, name) => {
  expect(parsePlayerName(text)).toBe(name);
});

test.each([
  ['A', '2 to 32'],
  ['🙂', '2 to 32'],
  ['a'.repeat(33), '2 to 32'],
  ['\u200b\u200b', '2 to 32'],
  ['a;b', '";"'],
  ['a\tb', 'control'],
  ['ab\ud800', 'control'],
  ['ab\uffff', 'control'],
  ['\u202eab', 'control'],
  [7, 'text'],
])('%j is refused', (text, reason) => {
  expect(() => parsePlayerName(text)).toThrow(reason);
});
