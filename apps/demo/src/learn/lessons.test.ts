import { hint, positionOf } from '@minado/core/solver';
import { expect, test } from 'vitest';
import { coachedGame, withProvedFlags } from './coach.js';
import { LESSON_IDS, LESSONS } from './lessons.js';
import { text } from './locales/pt-BR.js';
import { nextPuzzle } from './progress.js';

function begin(task) {
  const verdicts = [];
  const game = coachedGame(task, (verdict) => verdicts.push(verdict.mistake ?? verdict.type));
  return { game, verdicts };
}

// Each task's answer, as its instruction gives it: r reveals, m marks and c chords.
const ANSWERS = {
  numbers: ['r21', 'm30'],
  flags: ['r40', 'm20 m21', 'r31'],
  chords: ['c11', 'm21 c22'],
  'one-one': ['r21', 'r21'],
  'one-two': ['m21'],
  walls: ['m11 m31', 'm31 m41'],
  counting: ['r00', 'r31', 'm30 m31'],
  supposing: ['r63'],
  guessing: ['r42', 'r10'],
};
const TYPES = { r: 'reveal', m: 'mark', c: 'chord' };
const moveOf = ([type, x, y]) => ({ type: TYPES[type], x: Number(x), y: Number(y) });

test.each(LESSON_IDS)('the lesson %s ends by the moves that it asks for, and no sooner', (id) => {
  expect(text.lessons[id].instructions).toHaveLength(LESSONS[id].length);
  LESSONS[id].forEach((task, place) => {
    const { game, verdicts } = begin(task);
    const moves = ANSWERS[id][place].split(' ');
    for (const move of moves) game.play(moveOf(move));
    const ending = task.goal === 'guess' ? 'guessed' : 'done';
    expect(verdicts).toEqual([...moves.slice(1).map(() => 'right'), ending]);
  });
});

test.each([
  ['one-one', 0, 2, 1, 'overlap', '1-1'],
  ['one-one', 1, 2, 1, 'overlap', '1-1'],
  ['one-two', 0, 2, 1, 'overlap', '1-2'],
  ['walls', 0, 1, 1, 'overlap', '1-2-1'],
  ['walls', 1, 3, 1, 'overlap', '1-2-2-1'],
  ['counting', 1, 3, 1, 'mine-count', undefined],
  ['supposing', 0, 6, 3, 'cases', undefined],
])('the solver explains %s %i as the lesson does', (id, place, x, y, type, pattern) => {
  const { reason } = hint(positionOf(begin(LESSONS[id][place]).game), { about: { x, y } });
  expect([reason.type, reason.pattern]).toEqual([type, pattern]);
});

test.each([
  ['numbers', 1, 'r30', 'mine'],
  ['flags', 0, 'm40', 'safe'],
  ['one-two', 0, 'r01', 'unproved'],
  ['one-two', 0, 'm11', 'unproved'],
  ['chords', 1, 'c22', 'too-few-flags'],
  ['chords', 0, 'r20', 'use-chord'],
  ['guessing', 0, 'r10', 'riskier'],
])('in %s %i, %s is taken back as %s, however lucky', (id, place, move, mistake) => {
  const { game, verdicts } = begin(LESSONS[id][place]);
  game.play(moveOf(move));
  expect([verdicts, game.moves()]).toEqual([[mistake], []]);
});

test('the next puzzle is the first of its grade that is not solved', () => {
  const done = ['puzzle:easy:1', 'puzzle:easy:3', 'puzzle:hard:2'].map((id) => ({ id }));
  expect([nextPuzzle(done, 'easy'), nextPuzzle(done, 'hard')]).toEqual([2, 1]);
});

test('practice keeps no lucky flag, and every flag that a lesson gives is proved', () => {
  const layout = ['*....', '.....', '....*'];
  expect(withProvedFlags({ layout, position: ['F..0.', '.1...', '.....'] }).position[0]).toBe(
    '...0.',
  );
  for (const { board } of Object.values(LESSONS).flat())
    expect(withProvedFlags(board)).toEqual(board);
});

test('removing a flag earns no praise', () => {
  const { game, verdicts } = begin(LESSONS.flags[0]);
  game.play(moveOf('m30'));
  expect([game.cellAt(3, 0), verdicts]).toEqual(['covered', []]);
});

test("other provable mines do not stand in for a pattern's own", () => {
  const { game, verdicts } = begin(LESSONS.walls[1]);
  const { patternCells } = hint(positionOf(game), { about: { x: 3, y: 1 } }).reason;
  expect(patternCells).toEqual(expect.arrayContaining(LESSONS.walls[1].highlights));
  for (const move of ['m01', 'm71', 'm31', 'm41']) game.play(moveOf(move));
  expect(verdicts).toEqual(['right', 'right', 'right', 'done']);
});
