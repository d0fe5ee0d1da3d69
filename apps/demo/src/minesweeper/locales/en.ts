import { textHook } from '../../shell/text.js';

const en = {
  menu: { daily: 'Daily Board', replay: 'Watch the Replay', share: 'Share or Export…' },
  noSafeStart: 'This board has no safe start, so the first click can lose.',
  daily: {
    title: (date: string): string => `Board of ${date}`,
    helpWarning: 'With help, this day’s board does not count, and your streak ends. Go on?',
    giveUpQuestion: 'Only this try counts for the day, and giving up ends your streak. Give up?',
  },
};

export type Text = typeof en;
export const useMinesweeperText = textHook('minesweeper', en);
