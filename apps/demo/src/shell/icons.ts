import embed from './icons/embed.svg';
import hangman from './icons/hangman.svg';
import help from './icons/help.svg';
import learn from './icons/learn.svg';
import mastermind from './icons/mastermind.svg';
import minesweeper from './icons/minesweeper.svg';
import options from './icons/options.svg';
import ranking from './icons/ranking.svg';
import remove from './icons/remove.svg';
import replay from './icons/replay.svg';
import rooms from './icons/rooms.svg';
import statistics from './icons/statistics.svg';

export const ICONS = {
  minesweeper,
  learn,
  hangman,
  mastermind,
  rooms,
  statistics,
  ranking,
  replay,
  help,
  embed,
  options,
  remove,
};

export type PageName = Exclude<keyof typeof ICONS, 'remove'>;

/** The pages that the taskbar and the desktop lead to. */
export const MAIN_PAGES = [
  'minesweeper',
  'learn',
  'hangman',
  'mastermind',
  'rooms',
  'ranking',
  'statistics',
  'help',
  'embed',
] as const;

export const pathOf = (name: PageName): string => (name === 'minesweeper' ? '/' : `/${name}`);
