import hangman from './icons/hangman.svg';
import mastermind from './icons/mastermind.svg';
import minesweeper from './icons/minesweeper.svg';
import options from './icons/options.svg';
import ranking from './icons/ranking.svg';
import replay from './icons/replay.svg';
import statistics from './icons/statistics.svg';

export const ICONS = { minesweeper, hangman, mastermind, statistics, ranking, replay, options };

export type PageName = keyof typeof ICONS;
