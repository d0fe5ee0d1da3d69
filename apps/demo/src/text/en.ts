export const en = {
  minesweeper: 'Minesweeper',
  ok: 'OK',
  cancel: 'Cancel',
  close: 'Close',
  minimize: 'Minimize',
  maximize: 'Maximize',
  restore: 'Restore',
  otherLanguage: 'Português',
  menu: {
    game: 'Game',
    new: 'New',
    custom: 'Custom…',
    marks: 'Marks (?)',
    sound: 'Sound',
    bestTimes: 'Best Times…',
    help: 'Help',
    howToPlay: 'How to Play…',
    about: 'About Minesweeper…',
  },
  levels: { beginner: 'Beginner', intermediate: 'Intermediate', expert: 'Expert' },
  custom: {
    title: 'Custom Field',
    width: 'Width',
    height: 'Height',
    mines: 'Mines',
    shape: 'Shape',
    topologies: { square: 'Square', torus: 'Wrap-around', hex: 'Six neighbours' },
    outOfRange: (field: string, min: number, max: number): string =>
      `${field} must be a whole number from ${min} to ${max}.`,
  },
  bestTimes: {
    title: 'Best Times',
    none: 'No time yet',
    anonymous: 'Anonymous',
    seconds: (seconds: string): string => `${seconds} seconds`,
    reset: 'Reset Scores',
    confirmReset: 'Erase all best times?',
  },
  record: {
    title: 'New Best Time',
    message: (level: string, time: string): string =>
      `${level} cleared in ${time}: your fastest yet.`,
    name: 'Your name',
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
    dotCount: (dots: number): string => `${dots} ${dots === 1 ? 'dot' : 'dots'}`,
    clickToChord: 'A click on a number opens around it',
    flagSwitch: 'Show the flag mode switch',
    pauseWhenHidden: 'Pause while the page is hidden',
  },
  help: {
    title: 'How to Play',
    rules: [
      'Open every cell that hides no mine. The first one is always safe.',
      'A number counts the mines in the cells that touch it. Flag those you are sure of; once a number has all its flags, you can open the rest around it in one move.',
    ],
    columns: ['Action', 'Mouse', 'Touch', 'Keys'],
    rows: [
      ['Open', 'Click', 'Tap', 'Enter'],
      ['Flag', 'Right click, Ctrl-click', 'Hold', 'F'],
      ['Open around', 'Both buttons, Shift-click', 'Tap the number', 'C'],
      ['Move', '—', 'Drag', 'Arrows'],
      ['New game', 'The face', 'The face', 'F2'],
    ],
  },
  about: {
    title: 'About Minesweeper',
    lines: [
      'This is Minado, a Minesweeper that you can put in any React app. It is free software, under the MIT licence.',
      'Settings and best times stay in this browser.',
    ],
  },
  storage: {
    unavailable:
      'This browser is not saving, so settings and best times last until you close the page.',
    'set-aside': 'Some saved data could not be read. It was set aside, not erased.',
  },
};

export type Text = typeof en;
