import { readFileSync } from 'node:fs';
import { zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { checkMended, draftOf, readWords } from './mending.js';
import { nextStep } from './questions.js';
import { readWorkbook } from './workbook.js';

const lines = (text) => (typeof text === 'string' ? text.replaceAll(' / ', '\n') : text);

/** Gives each answer in turn, and fails unless it is one that was offered for that very question. */
function answered(file, script, answers = {}) {
  for (const [about, value] of Object.entries(script)) {
    const { question } = nextStep(lines(file), answers);
    expect(question?.about).toBe(about);
    if (question.choices) expect(question.choices).toContain(value);
    answers = { ...answers, ...(about === 'number' ? { numbers: [value] } : { [about]: value }) };
  }
  const { question, table, options } = nextStep(lines(file), answers);
  expect(question).toBeUndefined();
  return { table, ...readWords(lines(file), options) };
}

const shown = ({ words }) => words.map(({ word, clue }) => (clue ? `${word}=${clue}` : word));
const bytes = (hex) => Uint8Array.from(Buffer.from(hex, 'hex'));

describe('a list is read rightly after its questions', () => {
  test.each([
    ['cat / dog', {}, 'CAT DOG'],
    ['Palabra;Pista / gato;Ronronea', {}, 'GATO=Ronronea'],
    ['Mot;Indice;Catégorie / chat;Miaule;Animaux', {}, 'CHAT=Miaule'],
    ['Question,Answer / Purrs,cat', {}, 'CAT=Purrs'],
    ['word,clue / cat,small; furry / dog,loyal; barks', {}, 'CAT=small; furry DOG=loyal; barks'],
    ['word;frequency / cat;3', {}, 'CAT'],
    [
      'Animals - cat / Animals - dog / Fruits - pear',
      { header: false, words: 1, clue: 0 },
      'CAT=Animals DOG=Animals PEAR=Fruits',
    ],
    [
      'Animals,Fruits / Tiger,Apple / Horse,Pear',
      { header: 1, words: 'all' },
      'TIGER=Animals APPLE=Fruits HORSE=Animals PEAR=Fruits',
    ],
    [
      'Animals: cat, dog, horse',
      { separator: ': ', words: 1, clue: 0 },
      'CAT=Animals DOG=Animals HORSE=Animals',
    ],
    [
      'Pets,cat,dog / Fruits,fig,pear',
      { header: false, words: 'categorised' },
      'CAT=Pets DOG=Pets FIG=Fruits PEAR=Fruits',
    ],
    ['Thema,Deutsch,Englisch / Tiere,Hund,dog', { header: 1, words: 1, clue: 2 }, 'HUND=dog'],
    ['el perro;dog', { words: 1, clue: 0 }, 'DOG=el perro'],
    ['cat,animal,easy / fig,fruit,hard', { header: false, words: 0, clue: 'none' }, 'CAT FIG'],
    ['term / school / teacher', { header: false }, 'TERM SCHOOL TEACHER'],
    ['word / school', { header: 1 }, 'SCHOOL'],
    [
      'cat,small; furry / dog,loyal; barks',
      { separator: ',', header: false, words: 0, clue: 1 },
      'CAT=small; furry DOG=loyal; barks',
    ],
    [
      '1;cat;purrs / 2;dog;barks',
      { header: false, words: 1, clue: 2, number: 'ignore' },
      'CAT=purrs DOG=barks',
    ],
    [bytes('eaeef8eae0'), { encoding: 'windows-1251' }, 'КОШКА'],
  ])('%s', (file, script, words) => {
    const reading = answered(file, script);
    expect([shown(reading).join(' '), reading.problems]).toEqual([words, []]);
  });

  test.each([
    ['level', 1],
    ['frequency', -1],
    ['ignore', 0],
  ])('a number that is a %s', (number, order) => {
    const [first, second] = answered('1;dom / 3;chrząszcz', { number }).words;
    expect([first.word, Math.sign(first.frequency - second.frequency)]).toEqual(['DOM', order]);
  });

  test('a title above the headings is reported', () => {
    const reading = answered('Week three / word;clue / cat;purrs / dog;barks', { header: 2 });
    expect(shown(reading)).toEqual(['CAT=purrs', 'DOG=barks']);
    expect(reading.problems).toMatchObject([{ code: 'skipped', text: 'Week three' }]);
  });

  test('a doubt reopens what the file seemed to say', () => {
    const script = { header: false, words: 1, clue: 0 };
    expect(shown(answered('word;clue / cat;purrs', script, { isDoubted: true }))).toEqual([
      'CLUE=word',
      'PURRS=cat',
    ]);
    const spaced = { separator: '=', header: false, words: 0, clue: 1 };
    expect(shown(answered('cat=purrs / dog=barks', spaced, { isDoubted: true }))).toEqual([
      'CAT=purrs',
      'DOG=barks',
    ]);
  });
});

test.each([
  ['word;clue;count / donner [qch];to give;7 / chat;cat;2', {}, { clue: 'to give', frequency: 7 }],
  ['Pets,Verbs / cat,donner [qch]', { header: 1, words: 'all' }, { clue: 'Verbs', frequency: 1 }],
])('a mended word keeps what its line says of it: %s', (file, script, rest) => {
  const reading = answered(file, script);
  const draft = draftOf(reading.problems[0], reading.table, reading);
  expect(draft).toEqual({ word: 'donner [qch]', ...rest });
  expect(checkMended(draft, 'fr')).toBe('not-letters');
  expect(checkMended({ ...draft, word: 'donner' }, 'fr')).toEqual({ word: 'DONNER', ...rest });
});

describe('a workbook', () => {
  test('gives its visible sheets, with every cell that has no value in view', async () => {
    const file = Uint8Array.from(readFileSync('browser/files/awkward.xlsx'));
    expect(await readWorkbook(file)).toEqual([
      { name: 'Words', contents: [['heron'], ['#N/A'], ['=B3'], ['robin'], ['finch']] },
      { name: 'Dates', contents: [['#####'], ['2023-03-15']] },
    ]);
  });

  test('is refused unread if it is huge, and a zip of anything else is no workbook', async () => {
    const sheet = { 'xl/worksheets/sheet1.xml': new Uint8Array(41_000_000) };
    expect(await readWorkbook(zipSync(sheet, { level: 0 }))).toBe('too-large');
    expect(await readWorkbook(zipSync({ 'a.txt': new Uint8Array(3) }))).toBe('invalid-file');
  });
});
