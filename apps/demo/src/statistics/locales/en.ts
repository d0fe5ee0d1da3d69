import { textHook } from '../../shell/text.js';

const en = {
  level: 'Level',
  played: 'Played',
  winRate: 'Win rate',
  streak: 'Streak',
  longestStreak: 'Longest streak',
  best: 'Best time',
  average: 'Average',
  leftOut:
    'Games with help, retries and known boards count as played. They are left out of the win rate, the streaks and the times.',
  empty: 'No games at this level yet. Play one, and it will show here.',
  chart: (wins: number): string => `Chart of the times of ${wins} ${wins === 1 ? 'win' : 'wins'}`,
  win: 'Win',
  trend: (span: number): string => `Average of ${span}`,
  when: 'When',
  result: 'Result',
  results: { won: 'Won', lost: 'Lost', unfinished: 'Unfinished' },
  unfair: { assisted: 'help or retry', seen: 'known board' },
  watch: (when: string): string => `Watch the game of ${when}`,
  noReplay: 'The replay of that game was not kept.',
  data: 'Your data',
  dataHelp:
    'One file holds the settings, history and scores of all the games. Importing it takes its settings, and adds its games to those here. It also holds the code of your ranking name and the keys to your rooms, so keep it private.',
  export: 'Export',
  import: 'Import…',
  imported: 'The file was imported, with its settings.',
  nothingNew: 'Its games were all here already.',
  lists: {
    history: 'New Minesweeper games',
    'best-times': 'New best times',
    'hangman-scores': 'New Hangman scores',
    'hangman-words': 'Word lists',
    'mastermind-matches': 'New Mastermind matches',
    learning: 'Lessons and puzzles',
  },
  inPlay: {
    minesweeper:
      'A Minesweeper game in play came too. It goes on as a game with help, since its board could have been looked at.',
    hangman: 'A Hangman match in play came too.',
    mastermind: 'A Mastermind match in play came too.',
  },
  cutOff: 'This data file is cut off or was edited, so nothing was imported. Export it again.',
  notBackup: 'This is not a Minado data file. Choose one that was made by Export.',
  newer: 'This file comes from a newer Minado. Reload the page to update, and try again.',
  damaged: 'Part of this data file is damaged, so nothing was imported. Export it again.',
  actions: 'Actions',
  remove: (when: string): string => `Remove the game of ${when}`,
  removeWarning:
    'The game and its replay will be deleted. A best time that it set stays. If it is in the public ranking, it stays there, so withdraw it first.',
};

export type Text = typeof en;
export const useStatisticsText = textHook('statistics', en);
