import { textHook } from '../../shell/text.js';

const en = {
  minesweeper: 'The classic, with a daily board.',
  learn: 'Short lessons, and puzzles without end.',
  hangman: 'With our words, or a list of your own.',
  mastermind: 'Crack a code of coloured digits.',
  rooms: 'Play with friends, or set a class its words.',
  ranking: 'The fastest players of all three games.',
  statistics: 'Your games, their replays and your data.',
  help: 'The rules and the controls.',
  embed: 'Put these games in your own app, for free.',
};

export type Text = typeof en;
export const useDesktopText = textHook('desktop', en);
