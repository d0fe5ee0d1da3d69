import { textHook } from '../../shell/text.js';

const en = {
  welcome: 'Learn by playing. Nothing can explode here: a wrong move is explained and taken back.',
  lessonsDone: (done: number, all: number): string => `Lessons: ${done} of ${all}`,
  isDone: 'Done',
  upNext: 'Up next',
  puzzles: 'Puzzles',
  solved: (all: number, flawless: number): string =>
    all === 0 ? '' : `Solved: ${all}\nWith no help: ${flawless}`,
  puzzle: (grade: string, number: number): string => `${grade}, no. ${number}`,
  contents: 'Contents',
  next: 'Next',
  nextLesson: 'Next lesson',
  toPuzzles: 'On to the puzzles',
  nextPuzzle: 'Next puzzle',
  right: 'Right. Keep going.',
  done: 'Well done!',
  guessed: (percent: number): string =>
    `That is the best guess, with a ${percent}% chance of a mine. Each cell now shows its own.`,
  risk: (percent: number): string => `This one has a ${percent}% chance of a mine.`,
  mistakes: {
    mine: 'That is a mine, so the move was taken back.',
    safe: 'That cell is safe, so the flag was taken back.',
    unproved: 'That would be a guess, so it was taken back. Look for a certain cell.',
    riskier: 'That was taken back, because another cell is safer.',
    'too-few-flags': 'That number does not have all its flags yet.',
    'use-chord': 'That cell is safe, but this time press the number itself.',
  },
  grades: {
    easy: {
      title: 'Easy',
      instruction:
        'Open a cell that is certainly safe. One number at a time is enough, and flags help.',
    },
    medium: {
      title: 'Medium',
      instruction: 'Open a cell that is certainly safe. Compare two numbers that share cells.',
    },
    hard: {
      title: 'Hard',
      instruction:
        'Open a cell that is certainly safe. Count the mines, or suppose one and see what follows.',
    },
  },
  practice: {
    title: 'Practice',
    instruction: 'The player guessed here, but a cell was certainly safe. Find one and open it.',
    playOn: 'Play from that position',
  },
  lessons: {
    numbers: {
      title: 'What a number means',
      instructions: [
        'You win by opening every cell that has no mine. An open cell counts the mines in the eight cells around it, and a blank one has none. Click or tap a cell next to the blank one.',
        'The marked 1 touches one mine, and only one covered cell. Flag that cell: right-click it, hold it, or turn on Flag mode.',
      ],
    },
    flags: {
      title: 'Flags',
      instructions: [
        'The marked 1 already touches a flag, which is its one mine. Its other covered cells are safe, so open one.',
        'The marked 2 touches just two covered cells. Flag them both.',
        'Now do both steps. Find the mine that the marked 1 touches, and then open a safe cell.',
      ],
    },
    chords: {
      title: 'Chords',
      instructions: [
        'When a number has all its flags, a chord opens the rest around it. Click or tap the marked 1. In a real game, a mouse does this with both buttons.',
        'Flag the mine that the marked 1 touches, and then chord on the 1.',
      ],
    },
    'one-one': {
      title: 'The 1-1 pattern',
      instructions: [
        'The 1 at the edge has its mine in two cells. The next 1 touches both, so it already has its mine. Open its third cell.',
        'Subtract the flag from each marked 2, and they are a 1-1 again. Open the safe cell.',
      ],
    },
    'one-two': {
      title: 'The 1-2 pattern',
      instructions: [
        'The two cells that the marked 1 and 2 share can hold only one mine. The 2 needs another. Flag it.',
      ],
    },
    walls: {
      title: '1-2-1 and 1-2-2-1',
      instructions: [
        'A 1-2-1 is a 1-2 read from each side. Flag its two mines.',
        'A 1-2-2-1 also holds a 1-2 at each end. Flag its two mines.',
      ],
    },
    counting: {
      title: 'Counting mines',
      instructions: [
        'The display at the top left says how many mines are left. There is just one, and the 1 touches it. Open a safe cell.',
        'Add up the two numbers, compare that with the display, and open a safe cell.',
        'The 1 takes one of the three mines. Flag the other two.',
      ],
    },
    supposing: {
      title: 'What if?',
      instructions: [
        'When no pattern fits, try an idea. Suppose that the marked cell were a mine, and follow the numbers around it. If one of them breaks, the cell is safe to open.',
      ],
    },
    guessing: {
      title: 'Guessing well',
      instructions: [
        'Sometimes nothing is certain. The 3 has three mines in eight cells, and one mine is left for the other six. Open a cell with the best odds.',
        'Far from the numbers is not always safer. Work out the odds, and open one of the safest cells.',
      ],
    },
  },
};

export type Text = typeof en;
export const useLearnText = textHook('learn', en);
