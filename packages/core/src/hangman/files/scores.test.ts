import { existsSync, readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parsePlayerName } from '../../common/playerName.js';
import { formatScores, parseScores } from '../index.js';

const EXPECTED = [
  { level: 'easy', player: 'Zé Lima', words: ['PÃO', 'OLA MUNDO'], points: 1200 },
  { level: 'hard', player: 'Bia', words: [], points: -4 },
];
const PLAIN = 'FÁCIL;Zé Lima;PÃO,OLA MUNDO;1200\nDIFÍCIL;Bia;;-4\n';

test.each([
  ['the plain form', PLAIN],
  [
    'padding and stray commas',
    ' facil ; Zé  Lima ;,pão ,, OLA MUNDO ,; 1.200\r\n\r\nHard;Bia; ;−4',
  ],
  ['a header', `Nível;Jogador;Palavras;Pontos\n${PLAIN}`],
  ['quoted commas', 'easy,Zé Lima,"PÃO,OLA MUNDO","1,200"\nDIFICIL,Bia,,(4)'],
  ['tabs', 'easy\tZé Lima\tPÃO,OLA MUNDO\t1200\nhard\tBia\t\t4-'],
  ['named columns', 'points;x;player;level;words\n1200;;Zé Lima;easy;PÃO,OLA MUNDO\n-4;;Bia;hard;'],
  ['UTF-16', Buffer.from(`\ufeff${PLAIN}`, 'utf16le')],
])('reads %s', (_, file) => {
  expect(parseScores(file)).toEqual({ scores: EXPECTED, problems: [] });
});

test.each([
  ['easy;Ana;3', 'missing-fields'],
  ['expert;Ana;;3', 'invalid-level'],
  ['constructor;Ana;;3', 'invalid-level'],
  ['easy;A;;3', 'invalid-name'],
  ['easy;Ana;=SUM(A1);3', 'not-letters'],
  ['easy;Ana;;', 'missing-fields'],
  ['easy;Ana;;2.5', 'invalid-points'],
])('reports %s and loads the rest', (line, code) => {
  expect(parseScores(`${line}\n${PLAIN}`)).toMatchObject({
    scores: EXPECTED,
    problems: [{ line: 1, code }],
  });
});

test.each(['easy,Ana,SOL,1,200', 'easy,Lima, Ana,CAT,12'])(
  'a comma too many is reported: %s',
  (line) => {
    expect(parseScores(line)).toMatchObject({ scores: [], problems: [{ code: 'extra-fields' }] });
  },
);

test('bytes that are not UTF-8 need their encoding', () => {
  const file = Buffer.from(PLAIN, 'latin1');
  expect(() => parseScores(file)).toThrow('encoding');
  expect(parseScores(file, { encoding: 'windows-1252' }).scores).toEqual(EXPECTED);
});

test('writes the semicolon format in either language, and refuses what it could not read', () => {
  expect(formatScores(EXPECTED, { language: 'pt-BR' })).toBe(PLAIN.replaceAll('\n', '\r\n'));
  expect(formatScores(EXPECTED)).toMatch(/^EASY;/);
  expect(() => formatScores([{ ...EXPECTED[0], player: 'a;b' }])).toThrow('A name');
  expect(() => formatScores([{ ...EXPECTED[0], words: ['=A1'] }])).toThrow('scores[0].words[0]');
  expect(() => formatScores([{ ...EXPECTED[0], points: 0.5 }])).toThrow('scores[0].points');
});

test('any name reads back the same, and none can start a formula', () => {
  const unit = fc.constantFrom(...'=+-@\'", |#a1<名', 'easy', 'name');
  const player = fc.string({ unit, minLength: 2, maxLength: 8 }).filter((name) => name.trim()[1]);
  const holds = (name) => {
    const scores = [{ level: 'medium', player: parsePlayerName(name), words: ['SOL'], points: 3 }];
    const file = formatScores(scores);
    expect(parseScores(file)).toEqual({ scores, problems: [] });
    expect(file).not.toMatch(/[;,][ "]*[=+\-@]/);
  };
  fc.assert(fc.property(player, holds), { seed: 1, numRuns: 5000 });
});

const original = `${process.env.MINADO_CORPUS}/hangman/scores-original.txt`;

test.skipIf(!existsSync(original))('a file as people wrote it loads whole', () => {
  const { scores, problems } = parseScores(readFileSync(original));
  expect(problems).toEqual([]);
  expect(scores).toHaveLength(56);
  expect(parseScores(formatScores(scores)).scores).toEqual(scores);
});
