import { expect, test } from 'vitest';
import { MinadoError } from '../../common/errors.js';
import { presets } from '../board/presets.js';
import { createGame } from '../game.js';
import { thrownBy } from '../testing/boards.js';

test('the presets are the classic boards, and beginner is the default', () => {
  expect(Object.values(presets).map(Object.values)).toEqual([
    [9, 9, 10],
    [16, 16, 40],
    [30, 16, 99],
  ]);
  expect(createGame().getState()).toMatchObject({ ...presets.beginner, topology: 'square' });
});

test.each([
  [{ width: 1001 }, 'invalid-size', /width must be a whole number from 1 to 1000, but got 1001/],
  [{ height: 0 }, 'invalid-size', /height .* 1 to 1000, but got 0/],
  [{ width: 9.5 }, 'invalid-size', /got 9\.5/],
  [{ width: Number.NaN }, 'invalid-size', /got NaN/],
  [{ height: Infinity }, 'invalid-size', /got Infinity/],
  [{ width: '9' }, 'invalid-size', /got "9"/],
  [{ height: 2, topology: 'torus' }, 'invalid-size', /torus, height .* 3 to 1000, but got 2/],
  [{ width: 5, height: 5, mines: 25 }, 'invalid-mines', /5×5 board, mines .* 0 to 24, but got 25/],
  [{ width: 5, height: 5, mines: 99 }, 'invalid-mines', /0 to 24, but got 99/],
  [{ mines: -1 }, 'invalid-mines', /got -1/],
  [{ layout: ['*..', '..'] }, 'invalid-layout', /row 1 must be 3, like row 0, but got 2/],
  [{ layout: ['*.x'] }, 'invalid-layout', /\(2, 0\) must be one of "\*\._", but got "x"/],
  [{ layout: '*..' }, 'invalid-layout', /array of rows/],
  [{ layout: ['..', null] }, 'invalid-layout', /row 1 must be a string/],
  [{ layout: [] }, 'invalid-size', /layout.length .* got 0/],
  [{ layout: ['.'.repeat(1001)] }, 'invalid-size', /1 to 1000, but got 1001/],
  [{ layout: ['**'] }, 'invalid-mines', /0 to 1, but got 2/],
  [{ layout: ['*.'], width: 9 }, 'invalid-layout', /width must be 9.* got 2/],
  [{ layout: ['*.'], start: { x: 0, y: 0 } }, 'invalid-layout', /mine at \(0, 0\)/],
  [{ layout: ['*.'], start: { x: 2, y: 0 } }, 'invalid-cell', /start\.x .* 0 to 1, but got 2/],
  [{ start: { x: 0, y: 0 } }, 'invalid-option', /start needs a layout/],
  [{ topology: 'cube' }, 'invalid-option', /"square", "torus", "hex", but got "cube"/],
  [{ firstClick: 'lucky' }, 'invalid-option', /"safe", "opening", but got "lucky"/],
  [{ questionMarks: 'no' }, 'invalid-option', /true, false, but got "no"/],
  [{ seed: {} }, 'invalid-option', /seed must be a string or a finite number/],
  [{ deal: 'later' }, 'invalid-option', /deal must be a function/],
  [{ now: 5 }, 'invalid-option', /now must be a function/],
  ['expert', 'invalid-option', /presets\.expert, but got "expert"/],
])('bad options %# are refused, naming the value and the limit', (options, code, message) => {
  const error = thrownBy(() => createGame(options));
  expect(error).toBeInstanceOf(MinadoError);
  expect(error).toMatchObject({ code, message: expect.stringMatching(message) });
});

test.each(['reveal', 'mark', 'chord', 'cellAt', 'neighbours'])(
  '%s refuses a cell off the board',
  (name) => {
    const game = createGame();
    for (const [x, y] of [
      [9, 0],
      [0, -1],
      [0.5, 0],
      [0, undefined],
    ]) {
      expect(thrownBy(() => game[name](x, y)).code).toBe('invalid-cell');
    }
    expect(game.moves()).toEqual([]);
  },
);

test("changing a layout's array afterwards does not change the game", () => {
  const layout = ['*.'];
  const game = createGame({ layout });
  layout[0] = '.*';
  game.restart();
  expect(game.layout()).toEqual(['*.']);
});

test('a level sets the size, and a measure overrides it', () => {
  expect(createGame({ level: 'expert', mines: 5 }).getState()).toMatchObject({
    width: 30,
    height: 16,
    mines: 5,
  });
  expect(() => createGame({ level: 'hard' })).toThrow('level must be one of "beginner"');
});
