import { describe, expect, test } from 'vitest';
import { createRandom } from '../../common/random.js';
import { createGame } from '../game.js';
import { loadGame, saveGame } from '../replay/index.js';
import { cellsOf, KNIGHT } from '../testing/boards.js';
import { analyze, bestMove, forgiveGuess, positionOf } from './index.js';
import { allBoards } from './testing/bruteForce.js';

const COIN_FLIP = { layout: ['*.', '..', '..'], position: ['..', '11', '00'] };
const minesOf = (layout) =>
  String([...layout.join('')].flatMap((s, cell) => (s === '*' ? cell : [])));

describe('every board that fits and leaves the cell safe is as likely', () => {
  test.each([
    ['beside numbers', { rows: ['1...', '....', '..2.'], mines: 4 }, 1],
    ['away from them', { rows: ['1....', '.....', '....1'], mines: 4 }, 2],
    ['in one region', { rows: ['.2..', '..3.', '....'], mines: 4 }, 0],
    ['with a mine that was hit', { rows: ['X2..', '....', '...1'], mines: 4 }, 2],
    ['by a knight', { rows: ['1...', '....', '..2.'], mines: 4, neighbourhood: KNIGHT }, 3],
  ])('%s', (_, position, index) => {
    const width = position.rows[0].length;
    const boards = allBoards(position);
    const now = boards.find((board) => board.includes(index));
    const layout = position.rows.map((row, y) =>
      [...row].map((_, x) => (now.includes(y * width + x) ? '*' : '.')).join(''),
    );
    const fitting = boards.filter((board) => !board.includes(index));
    const counts = new Map(fitting.map((board) => [String(board.sort((a, b) => a - b)), 0]));
    const each = 60;
    const cell = { x: index % width, y: Math.floor(index / width) };
    for (let seed = 0; seed < each * fitting.length; seed++) {
      const mines = minesOf(forgiveGuess({ ...position, layout, cell, seed }));
      counts.set(mines, counts.get(mines) + 1);
    }
    expect(counts.size).toBe(fitting.length);
    const chiSquare = [...counts.values()].reduce((sum, n) => sum + (n - each) ** 2 / each, 0);
    expect(chiSquare).toBeLessThan(counts.size + 4 * Math.sqrt(2 * counts.size));
  });
});

test('a forced guess is forgiven, and a restart returns to the given layout, even after a save', () => {
  const game = createGame({ ...COIN_FLIP, rescue: forgiveGuess });
  game.reveal(0, 0);
  expect(game.getState()).toMatchObject({ status: 'won', forgiven: 1, assisted: false });
  const loaded = loadGame(saveGame(game));
  expect(loaded.layout()).toEqual(['.*', '..', '..']);
  loaded.restart();
  expect([loaded.layout(), loaded.getState().forgiven]).toEqual([COIN_FLIP.layout, 0]);
});

test.each([
  [
    'a guess while a cell is safe',
    { layout: ['*....', '.....', '....*'], position: ['.....', '..0..', '.....'] },
  ],
  ['a proved mine', { layout: ['*.*.', '....'], position: ['.2..', '12..'] }],
])('%s loses', (_, board) => {
  const game = createGame({ ...board, rescue: forgiveGuess });
  game.reveal(0, 0);
  expect(game.getState()).toMatchObject({ status: 'lost', forgiven: 0 });
});

test('bestMove wins every forgiving expert game', () => {
  let forgiven = 0;
  for (let seed = 0; seed < 20; seed++) {
    const game = createGame({ level: 'expert', seed, rescue: forgiveGuess });
    game.reveal(0, 0);
    while (game.getState().status === 'playing') {
      const position = positionOf(game);
      const safe = analyze(position).probabilities.flatMap((chance, cell) =>
        chance === 0 ? { x: cell % 30, y: Math.floor(cell / 30) } : [],
      );
      const covered = safe.filter(({ x, y }) => game.cellAt(x, y) === 'covered');
      for (const { x, y } of [bestMove(position), ...covered]) game.reveal(x, y);
    }
    expect(game.getState().status).toBe('won');
    forgiven += game.getState().forgiven;
  }
  expect(forgiven).toBeGreaterThan(5);
});

test('a position too tangled to count is forgiven all the same', () => {
  const side = 120;
  const random = createRandom(1);
  const rowsOf = (symbolAt) =>
    Array.from({ length: side }, (_, y) =>
      Array.from({ length: side }, (_, x) => symbolAt(x, y)).join(''),
    );
  const layout = rowsOf((x, y) => (!(x % 2 && y % 2) && random(10) < 3 ? '*' : '.'));
  const count = (x, y) =>
    [-1, 0, 1].flatMap((dy) => [-1, 0, 1].filter((dx) => layout[y + dy]?.[x + dx] === '*')).length;
  const isShown = (x, y) =>
    x % 2 && y % 2 && Math.max(x, y) < side - 1 && [1, 2, 3].includes(count(x, y));
  const position = rowsOf((x, y) => (isShown(x, y) ? count(x, y) : '.'));
  const game = createGame({ layout, position, rescue: forgiveGuess });
  expect(analyze(positionOf(game)).exact).toBe(false);
  game.reveal(layout[60].indexOf('*', 50), 60);
  expect(game.getState()).toMatchObject({ status: 'playing', forgiven: 1 });
});

describe('a rescue that answers later', () => {
  const board = { layout: ['*.*.', '....', '....'], position: ['....', '....', '0...'] };
  const waiting = (rescue) => {
    const game = createGame({ layout: ['*..', '...', '..*'], rescue });
    game.reveal(1, 1);
    game.reveal(0, 0);
    return game;
  };
  const settled = () => new Promise((resolve) => setTimeout(resolve));

  test('keeps the game in play, and the moves that are made meanwhile', async () => {
    const game = waiting(async () => ['..*', '...', '..*']);
    game.mark(2, 2);
    expect([game.getState().status, game.cellAt(2, 2)]).toEqual(['playing', 'covered']);
    await settled();
    expect([game.cellAt(0, 0), game.cellAt(2, 2)]).toEqual([0, 'flag']);
  });

  test('is refused if its layout contradicts the board, and the game goes on', async () => {
    const game = createGame({ ...board, rescue: async () => ['...*', '*...', '....'] });
    const before = cellsOf(game);
    game.reveal(0, 0);
    await settled();
    expect([cellsOf(game), game.getState().error.message]).toEqual([
      before,
      expect.stringContaining('fits the open cells'),
    ]);
  });

  test('is what a loaded game has by default', async () => {
    const game = loadGame(saveGame(createGame({ ...COIN_FLIP, rescue: forgiveGuess })));
    game.reveal(0, 0);
    await expect.poll(() => game.getState().status).toBe('won');
  });
});
