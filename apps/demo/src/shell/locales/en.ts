import { textHook } from '../text.js';

const en = {
  pages: {
    minesweeper: 'Minesweeper',
    learn: 'Learn',
    hangman: 'Hangman',
    mastermind: 'Mastermind',
    statistics: 'Statistics',
    rooms: 'Rooms',
    ranking: 'Ranking',
    replay: 'Replay',
    help: 'Help',
    embed: 'Embed',
    options: 'Options',
  },
  tagline: 'Three classic games, lessons and rooms for friends. A free library for your own app.',
  taskbar: 'Pages',
  update: { ready: 'A new version is ready. Your games are saved.', later: 'Later' },
  loading: 'Loading…',
  pageFailed: 'This page could not be opened. Check the connection, and reload.',
  reload: 'Reload',
  close: 'Close',
  options: {
    dotCount: (dots: number): string => `${dots} ${dots === 1 ? 'dot' : 'dots'}`,
    ranked: 'Play ranked games',
    rankedInAWord: 'Ranked',
    leaveWarning:
      'The ranked game in play will count as lost, unless you come back to it within a day.',
  },
  storage: {
    unavailable:
      'This browser is not saving, so games, scores and settings last until you close the page.',
    'broken-save':
      'The saved game could not be read, so a new one has begun. The save was set aside, not erased.',
    'set-aside': 'Some saved data could not be read. It was set aside, not erased.',
  },
  openFile: 'Open a File…',
};

export type Text = typeof en;
export const useText = textHook('shell', en);
