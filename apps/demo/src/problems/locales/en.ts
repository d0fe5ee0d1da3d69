import { textHook } from '../../shell/text.js';

const en = {
  byCode: {
    'unknown-file':
      'This is not a Minesweeper recording or board. You can open AVF, RMV, EVF, MVF and RAWVF recordings, and MBF boards. A Minado data file goes to Import, in Statistics.',
    'invalid-file': 'This file is damaged or incomplete.',
    'invalid-save': 'This link or saved game is cut off or altered. Ask for it again, whole.',
    'newer-version': 'This comes from a newer Minado. Reload the page to update, and try again.',
    'too-large': 'This is too large to open.',
  },
  variant: 'This game was played under rules that Minado does not have.',
  other: 'This could not be opened.',
  detail: 'Detail',
};

export type Text = typeof en;
export const useProblemText = textHook('problems', en);
