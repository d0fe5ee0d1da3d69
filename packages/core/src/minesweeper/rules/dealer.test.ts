import { expect, test, vi } from 'vitest';
import { createGame } from '../game.js';
import { manualClock, picture } from '../testing/boards.js';

const size = { width: 4, height: 1, mines: 1 };
const settled = () => new Promise((resolve) => setTimeout(resolve));

function slowGame(options = {}) {
  const deals = [];
  const deal = (request) =>
    new Promise((resolve, reject) => deals.push({ request, resolve, reject }));
  return { game: createGame({ ...size, deal, ...options }), deals };
}

test('a deal that answers at once is played at once', () => {
  const deal = vi.fn(() => ({ layout: ['..*.'], meta: { ticket: 'a' } }));
  const game = createGame({ ...size, seed: 5, deal });
  game.reveal(0, 0);
  expect([picture(game), game.meta()]).toEqual(['01##', { ticket: 'a' }]);
  expect(deal).toHaveBeenCalledExactlyOnceWith({
    ...size,
    topology: 'square',
    start: { x: 0, y: 0 },
    firstClick: 'safe',
    seed: 5,
    signal: expect.any(AbortSignal),
  });
});

test('a layout takes precedence over deal', () => {
  const { game, deals } = slowGame({ layout: ['.*..'] });
  game.reveal(0, 0);
  expect([picture(game), deals]).toEqual(['1###', []]);
});

test('while dealing, moves are ignored and the clock waits', async () => {
  const clock = manualClock();
  const { game, deals } = slowGame({ now: clock.now });
  game.mark(2, 0);
  game.reveal(0, 0);
  game.reveal(3, 0);
  game.mark(3, 0);
  game.undo();
  clock.time += 900;
  expect([game.getState().status, game.elapsed(), deals.length]).toEqual(['dealing', 0, 1]);

  deals[0].resolve({ layout: ['..*.'] });
  await settled();
  clock.time += 50;
  expect([game.getState().status, game.elapsed(), picture(game)]).toEqual(['playing', 50, '01F#']);
});

test.each(['resolve', 'reject'])('a restart aborts the deal, which may still %s', async (end) => {
  const { game, deals } = slowGame();
  game.reveal(0, 0);
  game.restart();
  expect([game.getState().status, deals[0].request.signal.aborted]).toEqual(['ready', true]);

  game.reveal(3, 0);
  deals[0][end]({ layout: ['..*.'] });
  await settled();
  expect(game.getState()).toMatchObject({ status: 'dealing', error: null });

  deals[1].resolve({ layout: ['.*..'] });
  await settled();
  expect(picture(game)).toBe('##10');
  expect(deals[1].request.seed).not.toBe(deals[0].request.seed);
});

test('a deal that restarts its own game leaves it ready', () => {
  const game = createGame({
    ...size,
    deal() {
      game.restart();
      return { layout: ['..*.'] };
    },
  });
  game.reveal(0, 0);
  expect([game.getState().status, game.layout()]).toEqual(['ready', null]);
});

const offline = () => {
  throw new Error('offline');
};

test.each([
  ['throws', offline, /could not be dealt: offline/],
  ['rejects', async () => offline(), /could not be dealt: offline/],
  ['gives nothing', async () => undefined, /an object with a layout, but got undefined/],
  ['gives another width', async () => ({ layout: ['..*'] }), /width must be 4.*got 3/],
  ['gives more mines', () => ({ layout: ['..**'] }), /mines must be 1.*got 2/],
  ['mines the start', async () => ({ layout: ['*...'] }), /mine at \(0, 0\)/],
  ['gives meta that is not JSON', () => ({ layout: ['..*.'], meta: 1n }), /BigInt/],
])(
  'a deal that %s returns to ready with an error, and can be tried again',
  async (_, bad, reason) => {
    const deal = vi.fn(() => ({ layout: ['..*.'] })).mockImplementationOnce(bad);
    const game = createGame({ ...size, deal });
    game.mark(2, 0);
    game.reveal(0, 0);
    await settled();
    expect([game.getState().status, picture(game), game.layout()]).toEqual(['ready', '##F#', null]);
    expect(game.getState().error.message).toMatch(reason);

    game.reveal(0, 0);
    expect(game.getState()).toMatchObject({ status: 'playing', error: null });
  },
);
