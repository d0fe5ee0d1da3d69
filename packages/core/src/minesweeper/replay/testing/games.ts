import fc from 'fast-check';
import { createGame } from '../../game.js';
import { cellsOf, manualClock } from '../../testing/boards.js';

const CELL_MOVES = ['reveal', 'reveal', 'reveal', 'mark', 'mark', 'chord'];
const OTHER_MOVES = [
  'undo',
  'undo',
  'pause',
  'resume',
  'resume',
  'assist',
  'toggle',
  'retry',
  'restart',
];

/** Small games played at random. `plain` ones have only what the classic game has. */
export function playedGames({ plain = false } = {}) {
  const step = fc.tuple(
    fc.constantFrom(...CELL_MOVES, ...CELL_MOVES, ...(plain ? [] : OTHER_MOVES)),
    fc.nat(),
    fc.nat(),
    fc.nat(3000),
  );
  return fc
    .record({
      width: fc.integer({ min: 3, max: 9 }),
      height: fc.integer({ min: 3, max: 9 }),
      mines: fc.nat(8),
      seed: fc.oneof(fc.nat(), fc.string({ unit: 'binary' })),
      topology: plain ? fc.constant('square') : fc.constantFrom('square', 'torus', 'hex'),
      firstClick: fc.constantFrom('safe', 'opening'),
      questionMarks: fc.boolean(),
      steps: fc.array(step, { maxLength: 40, size: 'max' }),
    })
    .map(({ steps, ...options }) => {
      const clock = manualClock();
      const game = createGame({ ...options, now: clock.now });
      for (const [type, x, y, wait] of steps) {
        if (type === 'toggle') game.setQuestionMarks(!game.getState().questionMarks);
        else game[type](x % options.width, y % options.height);
        clock.time += wait;
      }
      return game;
    });
}

/** All that can be seen of a game from outside. */
export const snapshot = (game) => ({
  state: game.getState(),
  cells: cellsOf(game),
  layout: game.layout(),
  moves: game.moves(),
  elapsed: game.elapsed(),
  meta: game.meta(),
});

/** Bytes with a few of them changed, dropped or added. */
export function mutations(originals) {
  const edit = fc.tuple(fc.nat(), fc.nat(2), fc.array(fc.nat(255), { maxLength: 2 }));
  return fc
    .tuple(originals, fc.array(edit, { minLength: 1, maxLength: 3 }))
    .map(([original, edits]) => {
      const bytes = [...original];
      for (const [at, drop, add] of edits) bytes.splice(at % (bytes.length + 1), drop, ...add);
      return Uint8Array.from(bytes);
    });
}

/** Runs a parser, and returns the code of its error, or `opened`. Any other error is a fault. */
export function outcomeOf(parse) {
  try {
    parse();
    return 'opened';
  } catch (error) {
    if (error.name !== 'MinadoError') throw error;
    return error.code;
  }
}
