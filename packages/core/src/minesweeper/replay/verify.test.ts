import { expect, test } from 'vitest';
import { createGame } from '../game.js';
import { saveGame } from './save.js';
import { outcomeOf } from './testing/games.js';
import { verifyGame } from './verify.js';

const deal = { layout: ['*..', '...', '..*'], start: { x: 2, y: 0 } };

function played(
  options,
  cells = [
    [2, 0],
    [0, 2],
  ],
  before = () => {},
) {
  let time = 0;
  const game = createGame({ ...options, now: () => time });
  before(game);
  for (const [x, y] of cells) {
    game.reveal(x, y);
    time += 700;
  }
  return saveGame(game);
}

test('says how a game on the deal ended', () => {
  expect([
    verifyGame(played(deal), deal),
    verifyGame(played({ layout: deal.layout }), deal),
    verifyGame(
      played(deal, [
        [2, 0],
        [0, 0],
      ]),
      deal,
    ),
    verifyGame(
      played(deal, [[2, 0]], (game) => game.assist()),
      deal,
    ),
  ]).toEqual([
    { status: 'won', elapsed: 700, assisted: false },
    { status: 'won', elapsed: 700, assisted: false },
    { status: 'lost', elapsed: 700, assisted: false },
    { status: 'playing', elapsed: 0, assisted: true },
  ]);
});

test('a deal may have a topology and a position', () => {
  const other = { layout: deal.layout, topology: 'hex', position: ['F..', '...', '...'] };
  expect(verifyGame(played(other, []), other).status).toBe('ready');
});

test.each([
  ['another board', played({ layout: ['*..', '...', '...'] }), 'invalid-layout'],
  [
    'another first cell',
    played({ layout: deal.layout }, [
      [0, 2],
      [2, 0],
    ]),
    'invalid-layout',
  ],
  ['another topology', played({ ...deal, topology: 'hex' }), 'invalid-option'],
  [
    'a head start',
    played({ layout: deal.layout, position: ['F..', '...', '..F'] }),
    'invalid-option',
  ],
  ['a larger board', played({ width: 300, height: 300, mines: 9000 }), 'too-large'],
  ['a cut-off save', played(deal).slice(0, -9), 'invalid-save'],
  ['no save', undefined, 'invalid-save'],
])('refuses %s', (_, save, code) => {
  expect(outcomeOf(() => verifyGame(save, deal))).toBe(code);
});
