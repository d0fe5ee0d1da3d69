import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Graph } from './board/graph.js';
import { createGame } from './game.js';
import {
  formatEvf,
  formatMbf,
  formatRawvf,
  loadGame,
  measure,
  parseSave,
  playReplay,
  replayOf,
  reviewReplay,
  saveGame,
  saveReplay,
  verifyGame,
} from './replay/index.js';
import { analyze, dealNoGuess, forgiveGuess, hint, positionOf } from './solver/index.js';
import { allBoards, isClearedByLogic, neighbourLists } from './solver/testing/bruteForce.js';
import { CROSS, cellsOf, FAR, KNIGHT } from './testing/boards.js';
import { naiveGame } from './testing/naive.js';

const movesOn = (side) =>
  fc.array(
    fc.record({
      type: fc.constantFrom('reveal', 'reveal', 'reveal', 'mark', 'chord', 'chord', 'undo'),
      x: fc.nat(side - 1),
      y: fc.nat(side - 1),
    }),
    { minLength: 10, maxLength: 70 },
  );
const rules = fc.record({
  topology: fc.constantFrom('square', 'torus'),
  neighbourhood: fc.constantFrom(undefined, KNIGHT, CROSS, FAR),
  lives: fc.constantFrom(undefined, 1, 2, 5),
  mines: fc.integer({ min: 1, max: 14 }),
  seed: fc.nat(),
});

test('with any lives and neighbourhood, the engine agrees with a naive model after every move', () => {
  const endings = new Set();
  const property = fc.property(rules, movesOn(7), ({ mines, seed, ...linking }, moves) => {
    const dealer = createGame({ width: 7, height: 7, mines, seed });
    dealer.reveal(0, 0);
    const options = { ...linking, layout: dealer.layout(), questionMarks: true };
    const [game, model] = [createGame(options), naiveGame(options)];
    for (const { type, x, y } of moves) {
      game[type](x, y);
      model[type](x, y);
      const { status, minesLeft, livesLeft = model.livesLeft } = game.getState();
      expect([cellsOf(game), status, minesLeft, livesLeft]).toEqual([
        model.cells,
        model.status,
        model.minesLeft(),
        model.livesLeft,
      ]);
      endings.add(`${status} ${livesLeft < linking.lives}`);
    }
  });
  fc.assert(property, { seed: 21, numRuns: 250 });
  expect([...endings]).toEqual(expect.arrayContaining(['won true', 'lost true', 'playing true']));
});

test('all three rules together survive a save and a replay, whatever is undone', () => {
  let forgiven = 0;
  const shape = ['_......', ...new Array(5).fill('.......'), '....._.'];
  const property = fc.property(rules, fc.boolean(), movesOn(7), (options, isShaped, moves) => {
    const game = createGame({
      ...{ ...options, width: 7, height: 7, mines: options.mines + 8 },
      ...{ shape: isShaped ? shape : undefined, rescue: forgiveGuess, now: () => 0 },
    });
    for (const move of moves) if (shape[move.y][move.x] === '.') game.play(move);
    fc.pre(game.layout() !== null);
    forgiven += game.getState().forgiven;
    const seen = (each) => [positionOf(each), each.moves(), each.layout()];
    const loaded = loadGame(saveGame(game), { now: () => 0 });
    expect([seen(loaded), loaded.getState()]).toEqual([seen(game), game.getState()]);
    const linked = playReplay(parseSave(saveReplay(replayOf(game))));
    expect(seen(linked)).toEqual(seen(game));
    expect(linked.getState()).toEqual({ ...game.getState(), forgiven: 0 });
  });
  fc.assert(property, { seed: 21, numRuns: 200 });
  expect(forgiven).toBeGreaterThan(30);
});

describe('lives', () => {
  test('a chord on two mines costs one life, and the game is won once, unassisted', () => {
    const game = createGame({ layout: ['*.*', '...'], lives: 2 });
    const endings = [];
    game.subscribe(({ state }) => /won|lost/.test(state.status) && endings.push(state.status));
    game.reveal(1, 0);
    game.mark(0, 1);
    game.mark(2, 1);
    game.chord(1, 0);
    expect(cellsOf(game)).toEqual(['exploded', 2, 'exploded', 'flag', 2, 'flag']);
    for (const x of [0, 2]) {
      game.play({ type: 'mark', x, y: 1, to: 'none' });
      game.reveal(x, 1);
    }
    expect(game.getState()).toMatchObject({ livesLeft: 1, minesLeft: 0, assisted: false });
    expect(endings).toEqual(['won']);
  });

  test('the solver knows a mine that was hit, and a review follows its chord', () => {
    const game = createGame({ layout: ['*..', '...', '..*'], lives: 3 });
    game.reveal(1, 0);
    game.reveal(0, 0);
    expect(positionOf(game).rows).toEqual(['X1.', '...', '...']);
    expect(hint(positionOf(game))).toMatchObject({ action: 'reveal', probability: 0 });
    game.chord(1, 0);
    const verdicts = reviewReplay(replayOf(game)).map(({ verdict, fatal }) => [verdict, fatal]);
    expect(verdicts.slice(1)).toEqual([
      ['forced', true],
      ['certain', false],
    ]);
  });
});

describe('a neighbourhood', () => {
  test('gives every cell of any board its own neighbours', () => {
    const widest = [
      [7, -7],
      [-7, 7],
      [7, 1],
      [-7, -1],
    ];
    const side = fc.integer({ min: 1, max: 20 });
    const property = fc.property(
      side,
      side,
      fc.constantFrom(KNIGHT, FAR, widest),
      fc.boolean(),
      (width, height, steps, wraps) => {
        const topology = wraps && Math.min(width, height) > 14 ? 'torus' : 'square';
        const graph = new Graph(width, height, topology, undefined, steps);
        const lists = neighbourLists(new Array(height).fill('.'.repeat(width)), topology, steps);
        expect(lists.map((_, cell) => graph.neighbours(cell).sort((a, b) => a - b))).toEqual(lists);
      },
    );
    fc.assert(property, { seed: 21, numRuns: 60, examples: [[17, 19, widest, true]] });
  });

  test('and a mine that was hit are followed by chances and hints', () => {
    const property = fc.property(
      fc.constantFrom(KNIGHT, CROSS, FAR),
      fc.nat(),
      movesOn(4),
      (neighbourhood, seed, moves) => {
        const game = createGame({ width: 4, height: 4, mines: 4, lives: 9, neighbourhood, seed });
        for (const { x, y } of moves.slice(0, 6)) game.reveal(x, y);
        fc.pre(game.getState().status === 'playing');
        const position = positionOf(game);
        const boards = allBoards(position);
        const share = (cell) =>
          boards.filter((board) => board.includes(cell)).length / boards.length;
        analyze(position).probabilities.forEach(
          (chance, cell) => void expect(chance).toBeCloseTo(share(cell), 9),
        );
        const step = hint(position);
        expect(step.probability).toBeCloseTo(share(4 * step.y + step.x), 9);
        expect([game.cellAt(step.x, step.y), step.reason.pattern]).toEqual(['covered', undefined]);
      },
    );
    fc.assert(property, { seed: 21, numRuns: 80 });
  });

  test.each([
    [KNIGHT, 'square'],
    [CROSS, 'torus'],
  ])('deals boards that logic clears', (neighbourhood, topology) => {
    for (let seed = 0; seed < 5; seed++) {
      const game = createGame({
        ...{ neighbourhood, topology, seed },
        deal: (request) => ({ layout: dealNoGuess(request) }),
      });
      game.reveal(4, 4);
      expect(game.cellAt(4, 4)).toBe(0);
      expect(isClearedByLogic(game.layout(), { x: 4, y: 4 }, topology, neighbourhood)).toBe(true);
    }
  });

  test('that leaves cells apart has no board without guesses, and is measured by its own openings', () => {
    const diagonal = [
      [1, 1],
      [-1, -1],
    ];
    const request = {
      width: 5,
      height: 5,
      mines: 3,
      start: { x: 0, y: 0 },
      neighbourhood: diagonal,
    };
    expect(() => dealNoGuess(request)).toThrow(/neighbourhood leaves the board in separate pieces/);
    expect(measure(['...', '...'], { neighbourhood: diagonal }).openings).toBe(4);
  });
});

test.each([
  [{ lives: 0 }, /lives must be a whole number from 1 to 99, but got 0/],
  [{ rescue: true }, /rescue must be a function/],
  [{ neighbourhood: 'knight' }, /neighbourhood must be a list of \[dx, dy\]/],
  [{ neighbourhood: [] }, /neighbourhood.length must be a whole number from 2 to 8/],
  [{ neighbourhood: [...KNIGHT, ...CROSS] }, /from 2 to 8, but got 12/],
  [
    {
      neighbourhood: [
        [1, 0],
        [0, 1],
      ],
    },
    /neighbourhood\[0\] .* whose opposite is too, but got "1,0"/,
  ],
  [{ neighbourhood: [...CROSS, [1, 0]] }, /neighbourhood\[4\] must be a step that is listed once/],
  [{ neighbourhood: [...CROSS, [0, 0]] }, /neighbourhood\[4\]/],
  [
    {
      neighbourhood: [
        [8, 0],
        [-8, 0],
      ],
    },
    /neighbourhood\[0\]\[0\] .* from -7 to 7, but got 8/,
  ],
  [{ neighbourhood: [null, [1, 0]] }, /neighbourhood\[0\]\[0\]/],
  [{ neighbourhood: KNIGHT, topology: 'hex' }, /topology must be "square" or "torus"/],
  [{ neighbourhood: KNIGHT, topology: 'torus', width: 4 }, /from -1 to 1, but got 2/],
])('%j is refused', (options, message) => {
  expect(() => createGame(options)).toThrow(message);
});

test.each([[{ lives: 2 }], [{ rescue: forgiveGuess }], [{ neighbourhood: CROSS }]])(
  'a game with %j passes for no classic one',
  (rule) => {
    const game = createGame({ ...rule, seed: 1 });
    game.reveal(4, 4);
    const [save, replay] = [saveGame(game), replayOf(game)];
    expect([game.getState().level, save.split('.')[1]]).toEqual(['custom', '3']);
    for (const format of [formatEvf, formatRawvf, ...(rule.neighbourhood ? [formatMbf] : [])])
      expect(() => format(replay)).toThrow(expect.objectContaining({ code: 'cannot-export' }));
    expect(() => verifyGame(save, { layout: game.layout() })).toThrow(/other rules/);
  },
);
