import { expect, test } from 'vitest';
import { checkFile, decodeText } from './files.js';

const TEXT = 'ação “x” €\nb\n';
const utf16 = (text) => Buffer.from(text, 'utf16le');

test.each([
  ['text with a BOM and CRLF', `\ufeff${TEXT.replaceAll('\n', '\r\n')}`],
  ['text with old Mac line ends', TEXT.replaceAll('\n', '\r')],
  ['UTF-8', Buffer.from(TEXT)],
  ['UTF-8 with a BOM', Buffer.from(`\ufeff${TEXT}`)],
  ['UTF-16 LE', utf16(`\ufeff${TEXT}`)],
  ['UTF-16 BE', utf16(`\ufeff${TEXT}`).swap16()],
  ['an ArrayBuffer', new TextEncoder().encode(TEXT).buffer],
])('%s reads the same', (_, file) => {
  expect(decodeText(checkFile('The file', file, 100))).toBe(TEXT);
});

test('a file past its limit, or that is no file, is refused', () => {
  expect(() => checkFile('The list', new Uint8Array(2001), 2000)).toThrow(
    'The list has 2,001 bytes, and the limit is 2,000.',
  );
  expect(() => checkFile('The list', null, 9)).toThrow('must be text');
});
