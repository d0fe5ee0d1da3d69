import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createGame } from '../game.js';
import {
  formatMbf,
  formatRawvf,
  loadGame,
  measure,
  measureGame,
  parseSave,
  playReplay,
  replayOf,
  reviewReplay,
  saveGame,
} from '../replay/index.js';
import { analyze, bestMove, positionOf } from '../solver/index.js';

const SYMBOLS = {
  covered: '.',
  flag: 'F',
  question: '?',
  mine: '*',
  exploded: 'X',
  'wrong-flag': '!',
};
function shown(game) {
  const { width, height, shape } = game.getState();
  return Array.from({ length: height }, (_, y) =>
    Array.from({ length: width }, (_, x) =>
      shape?.[y][x] === '_' ? '_' : (SYMBOLS[game.cellAt(x, y)] ?? game.cellAt(x, y)),
    ).join(''),
  );
}
const HALF_OPEN = { layout: ['*...', '...*'], position: ['F1..', '.1?.'] };

test('a position is ready with its clock at 0, and a restart returns to it', () => {
  const clock = { time: 100 };
  const game = createGame({ ...HALF_OPEN, now: () => clock.time });
  clock.time = 900;
  game.reveal(1, 0);
  expect([shown(game), game.elapsed()]).toEqual([HALF_OPEN.position, 0]);
  expect(game.getState()).toMatchObject({
    status: 'ready',
    minesLeft: 1,
    canUndo: false,
    level: 'custom',
  });

  game.chord(1, 0);
  clock.time = 1000;
  expect([shown(game), game.getState().status, game.elapsed()]).toEqual([
    ['F11.', '111.'],
    'playing',
    100,
  ]);
  let changed = [];
  game.subscribe(({ cells }) => (changed = [...cells]));
  game.restart();
  expect([shown(game), changed, game.elapsed()]).toEqual([HALF_OPEN.position, [2, 4, 6], 0]);
});

test('a position may show its mines, and the state then hides them', () => {
  const { position } = createGame({ layout: ['*..'], position: ['*1.'] }).getState();
  expect(position).toEqual(['.1.']);
});

test.each([
  [
    { layout: ['*..', '...'], position: ['.2.', '...'] },
    'Position cell (1, 0) must be covered or 1',
  ],
  [
    { layout: ['*..', '...'], position: ['0..', '...'] },
    'Position cell (0, 0) must be covered, since',
  ],
  [{ layout: ['*..', '...'], position: ['...', '..*'] }, 'Position cell (2, 1)'],
  [{ layout: ['*._'], position: ['...'] }, 'Position cell (2, 0) must be "_"'],
  [{ layout: ['*..'], position: ['..'] }, "The position's width must be 3"],
  [{ layout: ['*.'], position: ['.1'] }, 'must leave a safe cell'],
  [{ position: ['.1'] }, 'position needs a layout'],
  [{ layout: ['*..'], position: ['.1.'], start: { x: 2, y: 0 } }, 'not both'],
  [{ shape: ['._', '.'] }, 'The length of shape row 1'],
  [{ shape: ['.*'] }, 'Shape cell (1, 0)'],
  [{ shape: ['__'] }, 'at least one cell'],
  [{ shape: ['._.'], mines: 2 }, 'On a board of 2 cells, mines'],
  [{ shape: ['._.'], width: 4 }, "The shape's width must be 4"],
  [{ shape: ['._.'], layout: ['.*.'] }, 'Layout cell (1, 0) must be no mine'],
  [{ layout: ['*_.'], start: { x: 1, y: 0 } }, 'no cell at (1, 0)'],
])('%j is refused', (options, message) => {
  expect(() => createGame(options)).toThrow(message);
});

test('a missing cell is off the board, stops a flood, and is not flagged by a win', () => {
  const game = createGame({ layout: ['.._.*', '.._..'] });
  for (const use of [game.reveal, game.cellAt, game.neighbours])
    expect(() => use(2, 0)).toThrow('no cell at (2, 0)');
  game.reveal(0, 0);
  expect(shown(game)).toEqual(['00_..', '00_..']);
  for (const [x, y] of [
    [3, 0],
    [3, 1],
    [4, 1],
  ])
    game.reveal(x, y);
  expect([shown(game), game.getState().minesLeft]).toEqual([['00_1F', '00_11'], 0]);
  expect(measure(game.layout())).toEqual({ bbbv: 4, openings: 1, islands: 1 });
  expect(reviewReplay(replayOf(game)).map(({ verdict }) => verdict)).toEqual([
    'forced',
    'forced',
    'forced',
    'forced',
  ]);
});

test("a shape takes its level's density, and a deal may ignore the holes if it puts no mine there", () => {
  expect(
    createGame({ shape: Array(10).fill('_..........'), level: 'expert' }).getState().mines,
  ).toBe(21);
  const dealt = (layout) => {
    const game = createGame({ shape: ['._..'], mines: 1, deal: () => ({ layout }) });
    game.reveal(0, 0);
    return game.layout() ?? game.getState().error.message;
  };
  expect(dealt(['...*'])).toEqual(['._.*']);
  expect(dealt(['.*..'])).toContain('Layout cell (1, 0)');
});

test('metrics leave out what a position gave, and other programs are not told a lie', () => {
  const game = createGame(HALF_OPEN);
  game.reveal(2, 0);
  expect(measureGame(game)).toMatchObject({ bbbv: 4, solvedBbbv: 1 });
  expect(() => formatRawvf(replayOf(game))).toThrow('began half open');
  for (const format of [formatMbf, formatRawvf])
    expect(() => format({ layout: ['*._'], moves: [] })).toThrow('missing cells');
});

test.each(['square', 'torus', 'hex'])(
  'on any %s shape, counts, the solver, saves and replays agree',
  (topology) => {
    const row = fc.string({
      unit: fc.constantFrom('.', '.', '.', '_'),
      minLength: 6,
      maxLength: 6,
    });
    const shapes = fc
      .array(row, { minLength: 4, maxLength: 6 })
      .filter((rows) => /_/.test(rows) && rows.join('').split('.').length > 9);
    const property = fc.property(shapes, fc.nat(), (shape, seed) => {
      const options = { topology, now: () => 0 };
      const game = createGame({ ...options, shape, mines: 4, seed });
      const whole = createGame({ topology, width: 6, height: shape.length, mines: 0 });
      expect(loadGame(saveGame(game)).getState()).toEqual(game.getState());
      while (['ready', 'playing'].includes(game.getState().status)) {
        if (game.getState().status === 'playing') {
          const halfOpen = createGame({ ...options, layout: game.layout(), position: shown(game) });
          halfOpen.play({ type: 'reveal', ...bestMove(positionOf(halfOpen)) });
          const save = saveGame(halfOpen);
          expect(shown(playReplay(parseSave(save)))).toEqual(shown(halfOpen));
          const loaded = loadGame(save);
          loaded.restart();
          expect(shown(loaded)).toEqual(shown(game));
        }
        const { probabilities } = analyze(positionOf(game));
        expect(probabilities.reduce((a, b) => a + b)).toBeCloseTo(4, 9);
        game.play({ type: 'reveal', ...bestMove(positionOf(game)) });
      }
      const layout = game.layout();
      expect(layout.map((cells) => cells.replaceAll('*', '.'))).toEqual(shape);
      shown(game).forEach((cells, y) => {
        for (const { 0: digit, index: x } of cells.matchAll(/\d/g))
          expect(
            whole.neighbours(x, y).filter((cell) => layout[cell.y][cell.x] === '*'),
          ).toHaveLength(Number(digit));
      });
      expect(shown(loadGame(saveGame(game)))).toEqual(shown(game));
    });
    fc.assert(property, { seed: 1, numRuns: 40 });
  },
);

test('only a shape or a position needs version 2, whose text is pinned', () => {
  expect(saveGame(createGame({ layout: ['*..'] }))).toMatch(/^minesweeper\.1\./);
  const game = createGame({ layout: ['*.._', '...*'], position: ['F1._', '.1?.'], now: () => 0 });
  game.reveal(2, 0);
  const save = 'minesweeper.2.BAICAGsACACBDhwBQAAA.c40996a8';
  expect([saveGame(game), shown(loadGame(save))]).toEqual([save, ['F11_', '.1?.']]);
});
