import { existsSync, readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { MinadoError } from '../../common/errors.js';
import { createHangman, limits, parseWords } from '../index.js';
import { errorOf, nthWord } from '../testing/play.js';

const EXPECTED = [
  { word: 'MAÇÃ', frequency: 1234567 },
  { word: 'PÃO', frequency: 89 },
];
const PLAIN = 'maçã 1234567\npão 89\n';

test.each([
  ['spaces', PLAIN],
  ['tabs and old line ends', '\tmaçã\t1234567\r\rpão\t\t89\r'],
  ['padded semicolons', 'maçã\t; 1234567;\r\n;;\r\n pão ;89'],
  ['commas', 'maçã,1234567\npão, 89'],
  ['the number first', '1234567 maçã\n89,pão'],
  ['a header', 'Palavra Frequência\nmaçã 1234567\npão 89'],
  ['a half-known header', 'Word,Times\nmaçã,1234567\npão,89'],
  ['a title and named columns', 'Week 3\n\nid;n2;Freq.;Word\n7;a;1234567;maçã\n9;b;89;pão'],
  ['quotes', '"maçã","1,234,567"\n"pão","89"'],
  ['quotes and spaces', '"maçã" "1234567"\n"pão" "89"'],
  ['extra columns', 'maçã;1234567;"red; ""sweet""\nand round";3\npão;89;2024'],
  ['row numbers', '1;maçã;1234567\n2;pão;89'],
  ['a numbered list', '1. maçã 1234567\n2) pão 89'],
  ['thousands with dots', 'maçã;1.234.567\npão;89,00'],
  ['thousands with commas', 'maçã 1,234,567\npão 89.0'],
  ['thousands with spaces', 'maçã 1 234\u00a0567\npão 89'],
  ['scientific and full-width digits', 'maçã;1,234567E+06\npão;８９'],
  ["Excel's hint and a total", 'sep=;\nmaçã;1234567\npão;89\nTotal;1234656'],
  ['a fence and a comment', `\`\`\`csv\n# Exported today\n${PLAIN}\`\`\``],
  ['decomposed accents and a soft hyphen', PLAIN.normalize('NFD').replace('ma', 'ma\u00ad')],
  ['duplicates', 'maçã 1234560\npão 89\nMAÇÃ 7'],
  ['UTF-8 with a mark', Buffer.from(`\ufeff${PLAIN}`)],
  ['UTF-16', Buffer.from(`\ufeff${PLAIN}`, 'utf16le')],
  ['Windows-1252', Buffer.from(PLAIN, 'latin1')],
])('reads %s', (_, file) => {
  expect(parseWords(file)).toEqual({ words: EXPECTED, problems: [] });
});

test.each([
  ['r2d2 5', 'not-letters'],
  ['a 5', 'too-short'],
  [`${'a'.repeat(61)} 5`, 'too-long'],
  ['ice cream 5', 'compound'],
  ['e-mail;5', 'compound'],
  ['e--mail;5', 'not-letters'],
  ['55', 'missing-word'],
  ['sol', 'missing-frequency'],
  ['sol;many', 'invalid-frequency'],
  ['sol;0', 'invalid-frequency'],
  ['sol -3', 'invalid-frequency'],
  ['sol;1.5', 'invalid-frequency'],
  ['sol;99999999999999999999', 'invalid-frequency'],
  ['sol,1,234', 'ambiguous-comma'],
  ['12;sol;34', 'ambiguous-columns'],
  ['star;sol;34', 'ambiguous-columns'],
  ['"sol;5', 'unclosed-quote'],
  ['x'.repeat(10_001), 'long-line'],
])('reports bad line %# and loads the rest', (line, code) => {
  const { words, problems } = parseWords(`maçã 1234567\n\n${line}\n"pão";89`);
  expect(words).toEqual(EXPECTED);
  expect(problems).toMatchObject([{ line: 3, code, reason: expect.stringMatching(/^".+" \w+/) }]);
});

test('compound lets spaces and hyphens in', () => {
  const { words } = parseWords('ice  cream 5\n7 e-mail', { compound: true });
  expect(words.map(({ word }) => word)).toEqual(['ICE CREAM', 'E-MAIL']);
});

test('a list needs no frequencies, and survives a stray number or a crowded line', () => {
  const { words, problems } = parseWords('Week 3\ncat\ndog\nCat\npalavra\nowl, hen');
  expect(words).toEqual(['CAT', 'DOG', 'PALAVRA'].map((word) => ({ word, frequency: 1 })));
  expect(problems.map(({ line, code }) => `${line} ${code}`)).toEqual([
    '1 stray-frequency',
    '6 several-words',
  ]);
});

test('a list with no frequencies loses no word in silence', () => {
  expect(parseWords('peso\nmedida').words).toHaveLength(2);
  expect(parseWords('cat,noun\nrun,verb').words).toHaveLength(2);
  expect(() => parseWords('cat, dog\nowl, hen')).toThrow('several words');
});

test('a column named as a clue is kept', () => {
  expect(parseWords('dica;palavra\nFaz miau;gato\n;pato').words).toEqual([
    { word: 'GATO', frequency: 1, clue: 'Faz miau' },
    { word: 'PATO', frequency: 1 },
  ]);
});

test('a file with no words is an error that keeps its problems', () => {
  expect(() => parseWords('\n \n')).toThrow('has no words');
  expect(errorOf(() => parseWords('ice cream'))).toMatchObject({
    code: 'invalid-file',
    cause: [{ line: 1, code: 'compound' }],
  });
  expect(() => parseWords(Buffer.from('PK\x03\x04\x14'))).toThrow('not plain text');
});

test('reads 100,000 words, and refuses a file past either limit', () => {
  const lines = Array.from({ length: 100_000 }, (_, i) => `${nthWord(i)}\t${i + 1}`);
  expect(parseWords(lines.join('\n')).words).toHaveLength(100_000);
  expect(errorOf(() => parseWords(new Uint8Array(limits.fileSize + 1))).code).toBe('too-large');
  expect(() => parseWords('ab\n'.repeat(250_001))).toThrow('250,001 lines');
});

test('whatever it accepts can be played, and whatever it throws is a MinadoError', () => {
  const unit = fc.constantFrom(...'abçß\u0301 ;,\t"-.10\n\n', 'word', 'freq', 'clue', '123');
  const holds = (text) => {
    let words = [];
    try {
      ({ words } = parseWords(text, { compound: true }));
    } catch (error) {
      expect(error).toBeInstanceOf(MinadoError);
      return;
    }
    const game = createHangman({ words });
    game.start();
    expect(game.getState().status).toBe('playing');
  };
  const text = fc.string({ unit, maxLength: 50, size: 'max' });
  fc.assert(fc.property(text, holds), { seed: 1, numRuns: 5000 });
});

const folder = `${process.env.MINADO_CORPUS}/hangman`;

describe.skipIf(!existsSync(folder))('files as people wrote them', () => {
  test.each([
    ['words-original.txt', [4, 12, 13], 0],
    ['words-semicolon-invalid.txt', [2], 1],
    ['words-tab-2000.txt', [941, 1426, 1566, 1752, 1814, 1997], 0],
  ])('%s', (name, badLines, badWithCompound) => {
    const file = readFileSync(`${folder}/${name}`);
    expect(parseWords(file).problems.map(({ line }) => line)).toEqual(badLines);
    const { words, problems } = parseWords(file, { compound: true });
    const written = String(file)
      .toUpperCase()
      .match(/^[A-Z][A-Z -]*[A-Z]/gm);
    expect(words.map(({ word }) => word)).toEqual([...new Set(written)]);
    expect(problems).toHaveLength(badWithCompound);
  });
});
