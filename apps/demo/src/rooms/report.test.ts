import Papa from 'papaparse';
import { expect, it } from 'vitest';
import { en } from './locales/en.js';
import { text as ptBR } from './locales/pt-BR.js';
import { classCsv, missedWords } from './report.js';

const pupil = (name, missed) => ({
  name,
  progress: missed && {
    status: 'won',
    done: 3 - missed.length,
    mistakes: missed.length,
    total: 3,
    missed,
  },
});
const room = {
  game: 'hangman',
  options: { isTimed: false },
  members: [pupil('=1+1', ['OTTER', 'MAÇÃ']), pupil('Zoë, "Z"', ['OTTER']), pupil('@Cy')],
};

it('writes names and words into the CSV as text', () => {
  expect(Papa.parse(classCsv(room, en).trim()).data).toEqual([
    ['Name', 'Status', 'Words won', 'Out of', 'Words missed'],
    ["'=1+1", 'Finished', '1', '3', 'OTTER, MAÇÃ'],
    ['Zoë, "Z"', 'Finished', '2', '3', 'OTTER'],
    ["'@Cy", 'Not started', '', '', ''],
  ]);
});

it('puts the most missed word first', () => {
  expect(missedWords(room)).toEqual([
    ['OTTER', 2],
    ['MAÇÃ', 1],
  ]);
});

it('quotes a name that holds the other separator', () => {
  expect(classCsv({ ...room, members: [pupil('x,=1+1,')] }, ptBR)).toContain('"x,=1+1,";');
});
