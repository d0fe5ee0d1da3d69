import { textHook } from '../text.js';

const en = {
  pages: {
    minesweeper: 'Minesweeper',
    learn: 'Learn',
    hangman: 'Hangman',
    mastermind: 'Mastermind',
    statistics: 'Statistics',
    ranking: 'Ranking',
    replay: 'Replay',
    help: 'Help',
    embed: 'Embed',
    options: 'Options',
  },
  taskbar: 'Pages',
  update: { ready: 'A new version is ready. Your games are saved.', later: 'Later' },
  loading: 'Loading…',
  pageFailed: 'This page could not be opened. Check the connection, and reload.',
  reload: 'Reload',
  name: { label: 'Your name', rule: 'A name has 2 to 32 characters, and no semicolon.' },
  close: 'Close',
  levels: {
    beginner: 'Beginner',
    intermediate: 'Intermediate',
    expert: 'Expert',
    'beginner-no-guess': 'Beginner (no guessing)',
    'intermediate-no-guess': 'Intermediate (no guessing)',
    'expert-no-guess': 'Expert (no guessing)',
    easy: 'Easy',
    medium: 'Medium',
    hard: 'Hard',
    daily: 'Daily Board',
    custom: 'Custom',
  },
  pager: { previous: 'Previous', next: 'Next', page: (page: number): string => `Page ${page}` },
  problems: {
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
  },
  options: {
    title: 'Options',
    theme: 'Theme',
    themes: {
      classic: 'Classic',
      modern: 'Modern',
      dark: 'Dark',
      'high-contrast': 'High contrast',
      custom: 'Classic, in your colour',
    },
    tileColor: 'Colour',
    zoom: 'Size',
    auto: 'Automatic',
    fit: 'Fit the screen',
    dots: 'Show numbers as dots',
    effects: 'Animate openings, mines and wins',
    dotCount: (dots: number): string => `${dots} ${dots === 1 ? 'dot' : 'dots'}`,
    clickToChord: 'A click on a number opens around it',
    flagSwitch: 'Show the flag mode switch',
    ranked: 'Play ranked games',
    pauseWhenHidden: 'Pause while the page is hidden',
    rankedInAWord: 'Ranked',
  },
  storage: {
    unavailable:
      'This browser is not saving, so games, scores and settings last until you close the page.',
    'broken-save':
      'The saved game could not be read, so a new one has begun. The save was set aside, not erased.',
    'set-aside': 'Some saved data could not be read. It was set aside, not erased.',
  },
  sign: { action: 'Sign…', title: 'Sign This Match' },
  anonymous: 'Anonymous',
  openFile: 'Open a File…',
  copy: { action: 'Copy', copied: 'Copied.', byHand: 'It is selected: copy it from there.' },
};

export type Text = typeof en;
export const useText = textHook('shell', en);
