import { describe, expect, test } from 'vitest';
import { createGame } from '../game.js';
import { gameOn, manualClock, picture } from '../testing/boards.js';

describe('revealing', () => {
  test('a zero floods up to the numbers', () => {
    const game = gameOn('..*../..*../..*..');
    game.reveal(0, 0);
    expect(picture(game)).toBe('02###/03###/02###');
  });

  test('the flood and a click both skip a flag', () => {
    const game = gameOn('*../.../...');
    game.mark(2, 0);
    game.reveal(2, 2);
    game.reveal(2, 0);
    expect(picture(game)).toBe('#1F/110/000');
    expect(game.getState()).toMatchObject({ status: 'playing', minesLeft: 0 });
  });

  test('the flood and a click both open a question mark', () => {
    const game = gameOn('..*..');
    for (const x of [1, 1, 3, 3]) game.mark(x, 0);
    game.reveal(0, 0);
    game.reveal(3, 0);
    expect(picture(game)).toBe('01#1#');
  });

  test('a million cells flood in one click, which wins and stops the clock', () => {
    const clock = manualClock();
    const layout = Array(1000).fill('.'.repeat(1000)).with(0, '*'.padEnd(1000, '.'));
    const game = createGame({ layout, now: clock.now });
    game.reveal(999, 999);
    clock.time += 5000;
    expect([game.getState().status, game.elapsed()]).toEqual(['won', 0]);
    expect([game.cellAt(0, 0), game.cellAt(1, 0), game.cellAt(999, 0)]).toEqual(['flag', 1, 0]);
  });
});

describe('marking', () => {
  test.each([
    [true, ['flag', 'question', 'covered']],
    [false, ['flag', 'covered', 'flag']],
  ])(
    'with question marks %s, cycles through %j before the first reveal',
    (questionMarks, cycle) => {
      const game = createGame({ questionMarks });
      for (const state of cycle) {
        game.mark(0, 0);
        expect(game.cellAt(0, 0)).toBe(state);
      }
      expect(game.getState().status).toBe('ready');
    },
  );

  test('question marks can be turned off in play, and stay off after a restart', () => {
    const game = gameOn('*...');
    for (const x of [0, 0, 1]) game.mark(x, 0);
    game.setQuestionMarks(false);
    game.mark(1, 0);
    expect(picture(game)).toBe('?###');
    game.restart();
    expect(game.getState().questionMarks).toBe(false);
  });

  test('the counter goes negative', () => {
    const game = gameOn('*...');
    for (const x of [0, 1, 2]) game.mark(x, 0);
    expect(game.getState().minesLeft).toBe(-2);
  });
});

describe('chording', () => {
  test.each([
    ['too few flags', [], '###/#1#/###'],
    ['too many flags', [0, 1], 'FF#/#1#/###'],
    ['the right flag', [0], 'F10/110/000'],
  ])('with %s', (_, flags, expected) => {
    const game = gameOn('*../.../...');
    game.reveal(1, 1);
    for (const x of flags) game.mark(x, 0);
    game.chord(1, 1);
    expect(picture(game)).toBe(expected);
  });

  test('on a zero, opens a neighbour that has lost its flag', () => {
    const game = gameOn('...*.');
    game.mark(0, 0);
    game.reveal(1, 0);
    game.mark(0, 0);
    game.chord(1, 0);
    expect(picture(game)).toBe('001##');
  });

  test('with wrong flags, explodes every mine that it hits', () => {
    const game = gameOn('*.*/.../...');
    game.reveal(1, 1);
    game.mark(0, 2);
    game.mark(2, 2);
    game.chord(1, 1);
    expect(picture(game)).toBe('X2X/121/!0!');
  });
});

describe('the end', () => {
  test('flags never win; the last reveal does, and flags the mines', () => {
    const game = gameOn('*../...');
    game.reveal(2, 0);
    game.mark(0, 0);
    expect(game.getState().status).toBe('playing');
    game.mark(0, 0);
    game.mark(0, 0);
    game.reveal(0, 1);
    expect(picture(game)).toBe('F10/110');
    expect(game.getState()).toMatchObject({ status: 'won', minesLeft: 0 });
  });

  test('a loss shows the mines, keeps right flags, crosses wrong ones, then ignores input', () => {
    const game = gameOn('****...');
    for (const x of [1, 2, 2, 4, 5, 5]) game.mark(x, 0);
    game.reveal(0, 0);
    game.reveal(6, 0);
    game.mark(6, 0);
    expect(picture(game)).toBe('XF**!?#');
    expect(game.moves()).toHaveLength(7);
  });

  test('a 1×1 board is won by its only click', () => {
    const game = createGame({ width: 1, height: 1, mines: 0 });
    game.reveal(0, 0);
    expect(game.getState().status).toBe('won');
  });
});
