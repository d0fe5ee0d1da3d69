import { parseWords } from '@minado/core/hangman';

const { words, problems } = parseWords('It purrs;cat\nIt hoots;owl', { columns: ['clue', 'word'] });
