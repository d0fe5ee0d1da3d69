import type { GameOptions, Point } from '@minado/core';

/** What ends a task: opening any safe cell, doing so by a chord, the safest guess, or flagging certain cells. */
export type Goal = 'open' | 'chord' | 'guess' | { readonly flags: readonly Point[] };

export interface Task {
  readonly board: GameOptions;
  readonly goal: Goal;
  /** The cells that the task's text speaks of. */
  readonly highlights?: readonly Point[];
}

type Cell = [x: number, y: number];

const pointsOf = (cells: Cell[]): Point[] => cells.map(([x, y]) => ({ x, y }));
const flagging = (...cells: Cell[]): Goal => ({ flags: pointsOf(cells) });

/** A position that shows its covered mines as `*` holds its own layout. */
function task(position: string, goal: Goal, ...cells: Cell[]): Task {
  const rows = position.split(' ');
  const layout = rows.map((row) => row.replace(/\d/g, '.').replaceAll('F', '*'));
  return { board: { layout, position: rows }, goal, highlights: pointsOf(cells) };
}

/** Stored progress names these, so a lesson keeps its id. */
export const LESSONS = {
  numbers: [
    task('.....* .0.... ...... ...*..', 'open', [1, 1]),
    task('001*.. 00112. 00001*', flagging([3, 0]), [2, 0]),
  ],
  flags: [
    task('001F.. 00112. 00001*', 'open', [3, 1]),
    task('02*..* 02*... 011...', flagging([2, 0], [2, 1]), [1, 0]),
    task('02*..* 02*... 011...', 'open', [2, 2]),
  ],
  chords: [
    task('1F.... 11.... ....**', 'chord', [1, 1]),
    task('02*..* 02*... 011...', 'chord', [2, 2]),
  ],
  'one-one': [
    task('..*...*. *..*..*. 11111111 00000000', 'open', [0, 2], [1, 2]),
    task('.*...* .*..*. 221111 F10000', 'open', [0, 2], [1, 2]),
  ],
  'one-two': [task('*...* .**.* 12221 00000', flagging([2, 1]), [0, 2], [1, 2])],
  walls: [
    task('*...* .*.*. 11211 00000', flagging([1, 1], [3, 1]), [1, 2], [2, 2], [3, 2]),
    task(
      '.*...*.. *..**..* 11122111 00000000',
      flagging([3, 1], [4, 1]),
      [2, 2],
      [3, 2],
      [4, 2],
      [5, 2],
    ),
  ],
  counting: [
    task('..... .*... ..1..', 'open', [2, 2]),
    task('*.....* 1.....2 .....*.', 'open', [0, 1], [6, 1]),
    task('*1.* ...*', flagging([3, 0], [3, 1]), [1, 0]),
  ],
  supposing: [task('221112** FF12F4.. 3313F*.* F102F3.. 22012... F1001*..', 'open', [6, 3])],
  guessing: [
    task('*.... .3*.. *...*', 'guess', [1, 1]),
    task('*..*. .1..* ...*.', 'guess', [1, 1]),
  ],
} satisfies Record<string, readonly Task[]>;

export type LessonId = keyof typeof LESSONS;
export const LESSON_IDS = Object.keys(LESSONS) as LessonId[];
