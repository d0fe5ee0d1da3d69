import { textHook } from '../../shell/text.js';

/** A topic's title, and then its paragraphs. */
export type Topic = readonly [title: string, ...paragraphs: string[]];

const topics = {
  rules: [
    'Minesweeper',
    'Open every cell that hides no mine. The first one is always safe.',
    'A number counts the mines in the cells that touch it. Flag those you are sure of. Once a number has all its flags, you can open the rest around it in one move.',
    'Your game is saved after every move, and every tab of this browser shows the same game. The Game menu can pause it, and lists your best times.',
  ],
  marks: [
    'Flags and question marks',
    'Flag a cell a second time to mark it with ?, which is only a reminder to yourself. A third time clears it. To skip the ?, untick Marks (?) in the Game menu.',
    'In flag mode, a tap flags a cell and a hold opens it. Its switch shows with the board on a touch screen, and Options can show it on any screen.',
  ],
  boards: [
    'Kinds of board',
    'The Game menu has three levels. Tick No Guessing to get boards that logic alone can clear. You can then choose the logic that they need: easy takes one number at a time, medium takes pairs of numbers, and hard takes more.',
    'Custom… sets the size, the mines and the shape. On a wrap-around board, each edge touches the opposite one. On a board of six neighbours, the rows are shifted like bricks, so that each cell touches six others.',
    'The Daily Board is the same for everyone, and changes at midnight UTC. Start at the cross. Only your first try of the day counts, and only without help, and your streak is the days that you have won in a row.',
  ],
  hints: [
    'Hints and lessons',
    'The Help menu can give a hint, show each cell’s chance of a mine, or play for you. A hint proves its move step by step, and marks the cells that it speaks of. The Game menu can undo a move, or retry the board. A game with any of these sets no best time.',
    'The Learn page teaches the same reasoning in short lessons that you play, and then deals puzzles without end.',
  ],
  replays: [
    'Replays, links and files',
    'When a game ends, you can watch its replay. The review there lists your guesses, and lets you practise each one that logic could have avoided.',
    'Share or Export… gives a link to the board or to the replay, and saves the game as a file. Open a File… reads other programs’ recordings (AVF, RMV, EVF, MVF and RAWVF) and boards (MBF). You can also drop a file on the page. A board from a link or a file sets no best time.',
  ],
  statistics: [
    'Statistics',
    'Statistics lists your Minesweeper games, with their replays, and lets you remove any of them. 3BV is the fewest clicks that clear a board without flags, and efficiency is 3BV per click.',
    'Export saves the settings, games and scores of the whole site in one file. Import brings that file into another browser.',
  ],
  hangman: [
    'Hangman',
    'Guess the word a letter at a time, by tapping or typing. Accents do not matter. Six misses on one word end the match. After each word that you win, you go on or stop.',
    'A letter scores 1 for each place it fills, a miss costs 1, and a word is worth 2 more. Harder levels use rarer words. Scores lists your matches, and can export and import them.',
    'Teachers can load a list of their own under Words…, from a text file or a spreadsheet. The site shows the file as a table first, so that you can say which columns hold the words and the clues.',
  ],
  mastermind: [
    'Mastermind',
    'Find the secret code of coloured digits, which may repeat. Tap the pegs or type, and press Enter. Harder levels have longer codes, and Custom lets you set the digits, colours and attempts.',
    'Each guess is answered place by place: the digit if it is right, ? if the code has it elsewhere, and X if not. You can choose two other kinds of answer on the game’s page.',
    'Hint counts the codes that still fit, and suggests a guess. The history lists your matches, and saves them as XML.',
  ],
  ranking: [
    'Ranking',
    'Tick Ranked in any game to play for the public ranking. Every game at the three levels then counts under your name, even one that you lose or leave. Hangman must use the built-in words, and Mastermind its answers by place.',
    'The server keeps a ranked game’s secret and its clock, so it needs a connection, and has no hints, undo or pause.',
    'This browser keeps a secret code for your name, which you will find in Ranking, under Your Names. Keep a copy: it lets you use the name on another device.',
    'A game that no person could have played is held back. Each game’s row in your history says whether it is published, waiting or held back, and lets you withdraw it.',
  ],
  rooms: [
    'Rooms',
    'A room lets you race your friends in any of the games, clear one board together, or set a class its words. Create one under Rooms, and share its link, its code or its QR code. Nobody needs an account.',
    'Whoever creates a room can start it, lock it, remove a player and delete it. Its private link gives those controls to another device. Games in a room are not ranked.',
  ],
  options: [
    'Options',
    'Options, on the taskbar, sets the theme and the size of the board. It can also show numbers as dots, hide the clock, dim the numbers that have all their flags, and set the time of a long press. A plain click on a number can open around it, or flag its certain mines. Ranked games allow all of these. The button beside Options switches the language, and the Game menu turns on sound.',
    'A board that is too large for the screen scrolls. Maximize its window to shrink it, and see more of it.',
  ],
  about: [
    'About Minado',
    'This is Minado, three games that you can put in any React app or web page. It is free software, under the MIT licence.',
    'Games, scores and settings stay in this browser. Only ranked games and rooms go to the server.',
    'A browser can delete what a site has stored, and Safari does so after seven days without a visit. Minado asks it not to, but it may refuse. To be safe, use Export, in Statistics.',
    'After one visit, the site works offline, and your browser can install it.',
  ],
} satisfies Record<string, Topic>;

const en = {
  topics: topics as Record<keyof typeof topics, Topic>,
  columns: ['Action', 'Mouse', 'Touch', 'Keys'],
  rows: [
    ['Open', 'Click', 'Tap', 'Enter'],
    ['Flag', 'Right click, Ctrl-click', 'Hold', 'F'],
    ['Open around', 'Both buttons, Shift-click', 'Tap the number', 'C'],
    ['Move', '—', 'Drag', 'Arrows'],
    ['Hint', 'Help menu', 'Help menu', 'H'],
    ['Undo', 'Game menu', 'Game menu', 'Ctrl+Z'],
    ['Pause', 'Game menu', 'Game menu', 'P'],
    ['New game', 'The face', 'The face', 'F2'],
  ],
  embed: 'Put a Game in Your App',
};

export type Text = typeof en;
export const useHelpText = textHook('help', en);
