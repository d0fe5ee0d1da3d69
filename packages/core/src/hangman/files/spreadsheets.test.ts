import { expect, test } from 'vitest';
import { formatScores, parseScores, parseWords } from '../index.js';

const SCORE = { level: 'easy', player: 'Ana', words: ['GATO', 'SOL'], points: 12 };

test.each([
  ['padded with commas', 'FÁCIL;Ana;GATO,SOL;12,,,'],
  ['kept in one quoted cell', '"FÁCIL;Ana;GATO,SOL;12"'],
  [
    'under headings that begin alike',
    'Nivel;Nome da turma;Jogador;Palavras;Score date;Points\nfacil;Turma B;Ana;GATO,SOL;2020;12',
  ],
])('a score %s is read whole', (_, text) => {
  expect(parseScores(text)).toEqual({ scores: [SCORE], problems: [] });
});

test.each([
  '"gato;10"\n"sol;20"',
  '"gato,10";;\n"sol,20";;',
  'gato,10;;\nsol,20;;',
  'palavra frequencia\ngato 10\nsol 15\npalavra frequencia\nsol 5',
])('%j has two words and their frequencies', (text) => {
  expect(parseWords(text)).toEqual({
    words: [
      { word: 'GATO', frequency: 10 },
      { word: 'SOL', frequency: 20 },
    ],
    problems: [],
  });
});

test('percentages are explained, and not read as frequencies', () => {
  expect(() => parseWords('word;frequency\ngato;12%\nsol;7%')).toThrow('not a frequency');
});

test.each(['007', '1/2', '1e3', '$5', 'May 5', 'TRUE', "'007"])(
  'the name %s is exported as text',
  (player) => {
    const file = formatScores([{ ...SCORE, player }]);
    expect([file.split(';')[1], parseScores(file).scores[0].player]).toEqual([
      `'${player}`,
      player,
    ]);
  },
);
