import fc from 'fast-check';
import { expect, test } from 'vitest';
import { thrownBy } from '../../testing/boards.js';
import { formatMbf, parseFile, parseMbf, saveReplay } from '../index.js';
import { mutations, outcomeOf } from '../testing/games.js';

const BYTES = Uint8Array.of(11, 2, 0, 2, 10, 0, 0, 1);
const BOARD = { layout: ['..........*', '*..........'], moves: [] };

test.each([
  ['bytes', BYTES],
  ['hex', '0b0200020a000001'],
  ['spaced hex in capitals', '0B 02 00 02\r\n0A 00 00 01\r\n'],
  ['a list of 0x numbers', '0x0b, 0x02, 0x00, 0x02, 0x0a, 0x00, 0x00, 0x01'],
  ['a UTF-16 file of hex', Buffer.from('\ufeff0b0200020a000001', 'utf16le')],
  ['a file with a saved game', Buffer.from(`${saveReplay(BOARD)}\n`)],
])('a board opens as %s', (_, file) => {
  expect(parseFile(file)).toMatchObject(BOARD);
});

test('a board is written as the format says, up to its largest', () => {
  expect(formatMbf(BOARD)).toEqual(BYTES);
  const layout = Array(255).fill(`${'*'.repeat(254)}.`);
  expect(parseMbf(formatMbf({ layout })).layout).toEqual(layout);
});

test.each([
  [{ layout: ['.'.repeat(256)] }, 'only sides up to 255'],
  [{ layout: ['...'], topology: 'hex' }, 'hex'],
])('an export refuses what the format cannot hold', (board, reason) => {
  expect(thrownBy(() => formatMbf(board))).toMatchObject({
    code: 'cannot-export',
    message: expect.stringContaining(reason),
  });
});

test.each([
  ['0202', 'only 2 bytes'],
  ['020200020000', '2 mines take 8 bytes, and it has 6'],
  ['02020001020', 'odd number'],
  ['020200010200', '(2, 0) is off the 2×2 board'],
  ['0202000201010101', 'listed twice'],
  ['00000000', 'no safe cell'],
  ['hello', 'only the hex digits'],
])('%s is explained', (hex, reason) => {
  expect(thrownBy(() => parseMbf(hex)).message).toContain(reason);
});

test.each([
  ['an empty file', new Uint8Array(0)],
  ['a picture', Buffer.from('89504e470d0a1a0a0000000d49484452', 'hex')],
  ['a word list', 'cat;12\ndog;7\n'],
])('%s gets a message that says what can be opened', (_, file) => {
  expect(thrownBy(() => parseFile(file))).toMatchObject({
    code: 'unknown-file',
    message: expect.stringMatching(/not a Minesweeper.*RAWVF.*MBF/),
  });
});

test('damaged bytes open or are refused, and never crash', () => {
  const outcomes = new Set();
  const files = fc.constantFrom(BYTES, Buffer.from('0b 02 00 02 0a 00 00 01'));
  fc.assert(
    fc.property(
      mutations(files),
      (bytes) => void outcomes.add(outcomeOf(() => saveReplay(parseFile(bytes)))),
    ),
    { seed: 6, numRuns: 3000 },
  );
  expect(outcomes).toEqual(new Set(['opened', 'invalid-file', 'unknown-file']));
});
