import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { createGame } from './game.js';
import { cellsOf } from './testing/boards.js';
import { naiveGame } from './testing/naive.js';

function sessions(topology) {
  const side = fc.integer({ min: topology === 'torus' ? 3 : 1, max: 7 });
  return fc.tuple(side, side).chain(([width, height]) =>
    fc.record({
      width: fc.constant(width),
      height: fc.constant(height),
      mines: fc.nat(Math.floor((width * height) / 3)),
      seed: fc.nat(),
      questionMarks: fc.boolean(),
      moves: fc.array(
        fc.tuple(
          fc.constantFrom('reveal', 'reveal', 'mark', 'mark', 'chord', 'chord', 'undo'),
          fc.nat(width - 1),
          fc.nat(height - 1),
        ),
        { minLength: 20, maxLength: 80 },
      ),
    }),
  );
}

describe.each(['square', 'torus', 'hex'])('on a %s board', (topology) => {
  test('the engine agrees with a naive model after every move, and reports each change', () => {
    const endings = new Set();
    const property = fc.property(sessions(topology), ({ moves, questionMarks, ...size }) => {
      const dealer = createGame({ ...size, topology });
      dealer.reveal(0, 0);
      const options = { layout: dealer.layout(), topology, questionMarks };
      const game = createGame(options);
      const model = naiveGame(options);
      let reported = [];
      game.subscribe((event) => reported.push(...event.cells));

      for (const [type, x, y] of moves) {
        const before = cellsOf(game);
        reported = [];
        game[type](x, y);
        model[type](x, y);

        const { status, minesLeft } = game.getState();
        const changed = before.flatMap((state, cell) => (state === model.cells[cell] ? [] : cell));
        expect([cellsOf(game), status, minesLeft]).toEqual([
          model.cells,
          model.status,
          model.minesLeft(),
        ]);
        expect(reported.sort((a, b) => a - b)).toEqual(changed);
        endings.add(status);
      }
    });
    fc.assert(property, { seed: 2000, numRuns: 300 });
    expect([...endings].sort()).toEqual(['lost', 'playing', 'ready', 'won']);
  });

  test('playing the log again gives the same game', () => {
    const property = fc.property(sessions(topology), ({ moves, ...options }) => {
      const game = createGame({ ...options, topology });
      for (const [type, x, y] of moves) game[type](x, y);
      const again = createGame({ ...options, topology });
      for (const { type, x, y } of game.moves()) again[type](x, y);
      expect([cellsOf(again), again.getState()]).toEqual([cellsOf(game), game.getState()]);
    });
    fc.assert(property, { seed: 2000, numRuns: 200 });
  });
});
