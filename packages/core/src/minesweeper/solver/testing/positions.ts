import fc from 'fast-check';
import { createGame } from '../../game.js';
import { positionOf } from '../position.js';

export const position = (rows, mines, more = {}) => ({ rows: rows.split('/'), mines, ...more });

/** Small games in play, with a few scattered safe cells opened. */
export function smallPositions(topology) {
  const side = fc.integer({ min: 3, max: 5 });
  const opened = fc.array(fc.nat(24), { maxLength: 7 });
  return fc
    .record({
      width: side,
      height: side,
      mines: fc.integer({ min: 2, max: 5 }),
      seed: fc.nat(),
      opened,
    })
    .map(({ opened, ...options }) => {
      const game = createGame({ ...options, topology });
      game.reveal(0, 0);
      for (const cell of opened) {
        const [x, y] = [cell % 5, Math.floor(cell / 5)];
        if (game.layout()[y]?.[x] === '.') game.reveal(x, y);
      }
      return game;
    })
    .filter((game) => game.getState().status === 'playing')
    .map((game) => ({ ...positionOf(game), flags: [] }));
}

/** A large game with about one safe cell in `every` opened, which tangles the numbers together. */
export function scatteredGame(side, mines, every) {
  const game = createGame({ width: side, height: side, mines, seed: 1 });
  game.reveal(0, 0);
  const layout = game.layout();
  for (let cell = 0; cell < side * side; cell += every) {
    const [x, y] = [cell % side, Math.floor(cell / side)];
    if (layout[y][x] === '.') game.reveal(x, y);
  }
  return game;
}
