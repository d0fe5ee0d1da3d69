import { describe, expect, test, vi } from 'vitest';
import { createGame } from './game.js';
import { gameOn, manualClock, picture } from './testing/boards.js';

function timedGame(rows = '.*.*.') {
  const clock = manualClock();
  return { game: gameOn(rows, { now: clock.now }), clock };
}

describe('the clock and the log', () => {
  test('every move is logged with its time since the first reveal, wasted ones too', () => {
    const { game, clock } = timedGame();
    for (const [type, x] of [
      ['mark', 3],
      ['reveal', 0],
      ['chord', 0],
      ['reveal', 0],
      ['reveal', 1],
    ]) {
      game[type](x, 0);
      clock.time += 250;
    }
    expect(game.moves()).toEqual([
      { type: 'mark', x: 3, y: 0, time: 0 },
      { type: 'reveal', x: 0, y: 0, time: 0 },
      { type: 'chord', x: 0, y: 0, time: 250 },
      { type: 'reveal', x: 0, y: 0, time: 500 },
      { type: 'reveal', x: 1, y: 0, time: 750 },
    ]);
    expect(game.elapsed()).toBe(750);
  });

  test('a pause stops the clock and the moves', () => {
    const { game, clock } = timedGame();
    game.pause();
    expect(game.getState().paused).toBe(false);
    game.reveal(0, 0);
    clock.time += 5000;
    game.pause();
    clock.time += 60_000;
    game.reveal(2, 0);
    game.undo();
    expect([game.getState().paused, game.elapsed(), picture(game)]).toEqual([true, 5000, '1####']);
    game.resume();
    clock.time += 5000;
    expect([game.elapsed(), game.getState().assisted]).toEqual([10_000, false]);
    expect(game.moves().map((move) => move.type)).toEqual(['reveal', 'pause', 'resume']);
  });

  test('time never runs backwards when the clock is set back', () => {
    const { game, clock } = timedGame();
    game.reveal(0, 0);
    const readings = [3000, -3_600_000, 1000].map((step) => {
      clock.time += step;
      return game.elapsed();
    });
    expect(readings).toEqual([3000, 3000, 4000]);
  });
});

describe('undo', () => {
  test('takes back a loss, and the clock goes on from where it stopped', () => {
    const { game, clock } = timedGame();
    game.reveal(0, 0);
    game.mark(2, 0);
    clock.time += 2000;
    game.reveal(1, 0);
    clock.time += 30_000;
    game.undo();
    clock.time += 1000;
    expect([picture(game), game.elapsed()]).toEqual(['1#F##', 3000]);
    expect(game.getState()).toMatchObject({ status: 'playing', assisted: true });
  });

  test('of the first reveal asks for that cell again, so the next first click cannot lose', () => {
    const game = createGame({ width: 4, height: 1, mines: 2, deal: () => ({ layout: ['.**.'] }) });
    game.reveal(0, 0);
    game.undo();
    game.reveal(1, 0);
    expect([picture(game), game.getState().start]).toEqual(['####', { x: 0, y: 0 }]);
    game.reveal(0, 0);
    expect([picture(game), game.getState().start]).toEqual(['1###', null]);
  });

  test('does nothing on a new or a won game', () => {
    const game = gameOn('*.');
    game.undo();
    game.reveal(1, 0);
    game.undo();
    expect(game.getState()).toMatchObject({ status: 'won', assisted: false, canUndo: false });
  });
});

test('help is logged once, and lasts until a restart', () => {
  const game = gameOn('*.');
  game.assist();
  game.assist();
  expect([game.getState().assisted, game.moves()]).toEqual([true, [{ type: 'assist', time: 0 }]]);
  game.restart();
  game.reveal(1, 0);
  game.assist();
  expect(game.getState().assisted).toBe(false);
});

describe('starting over', () => {
  test('restart clears everything and deals the next board', () => {
    const game = createGame({ seed: 1 });
    const fresh = game.getState();
    game.reveal(0, 0);
    const first = game.layout();
    game.undo();
    game.pause();
    game.restart();
    expect([game.getState(), game.elapsed(), game.moves()]).toEqual([fresh, 0, []]);
    game.reveal(0, 0);
    expect(game.layout()).not.toEqual(first);
  });

  test("restart repeats a host's layout, and reports the cells that it covered", () => {
    const game = gameOn('..*..');
    game.reveal(0, 0);
    game.mark(4, 0);
    const listener = vi.fn();
    game.subscribe(listener);
    game.restart();
    expect([...listener.mock.lastCall[0].cells]).toEqual([0, 1, 4]);
    expect([picture(game), game.layout()]).toEqual(['#####', ['..*..']]);
  });

  test('retry plays the same board from the same cell, as assisted', () => {
    const game = createGame({ seed: 1 });
    game.reveal(3, 4);
    const [layout, opened] = [game.layout(), picture(game)];
    game.retry();
    expect(game.getState()).toMatchObject({
      status: 'ready',
      assisted: true,
      start: { x: 3, y: 4 },
    });
    game.reveal(3, 4);
    expect([game.layout(), picture(game)]).toEqual([layout, opened]);
  });

  test('the start cell must open first', () => {
    const game = gameOn('.*.*.', { start: { x: 2, y: 0 } });
    game.reveal(1, 0);
    game.reveal(0, 0);
    expect([game.getState().status, picture(game)]).toEqual(['ready', '#####']);
    game.reveal(2, 0);
    game.reveal(0, 0);
    expect([game.getState().start, picture(game)]).toEqual([null, '1#2##']);
  });
});

describe('the store', () => {
  test('the state is the same object until anything visible changes', () => {
    const game = gameOn('.*.*.');
    game.reveal(0, 0);
    const state = game.getState();
    game.reveal(0, 0);
    expect(game.getState()).toBe(state);
    game.reveal(2, 0);
    expect(game.getState()).not.toBe(state);
    game.mark(1, 0);
    expect([state.minesLeft, game.getState().minesLeft]).toEqual([2, 1]);
  });

  test('events are the same wherever the unseen mines lie', () => {
    const [first, second] = ['.*.*..', '.*...*'].map((rows) => {
      const game = gameOn(rows, { now: () => 0 });
      const events = [];
      game.subscribe((event) => events.push(event));
      game.reveal(0, 0);
      return events;
    });
    expect(first).toHaveLength(1);
    expect(first).toEqual(second);
  });

  test('a throwing listener neither undoes the move nor silences the others', () => {
    const game = gameOn('.*.');
    const later = vi.fn();
    const stop = game.subscribe(() => {
      throw new Error('host bug');
    });
    game.subscribe(later);
    expect(() => game.reveal(0, 0)).toThrow('host bug');
    stop();
    game.reveal(2, 0);
    expect(later.mock.calls.map(([event]) => event.state.status)).toEqual(['playing', 'won']);
  });

  test('events keep their order when a listener makes a move', () => {
    const game = gameOn('*.');
    const heard = [];
    game.subscribe(({ state }) => state.status === 'won' && game.restart());
    game.subscribe(({ previous, state }) => heard.push(`${previous.status} → ${state.status}`));
    game.reveal(1, 0);
    expect(heard).toEqual(['ready → won', 'won → ready']);
  });
});

test('play makes any logged move, checks it, and leaves the caller its object', () => {
  const game = createGame({ layout: ['*..', '..*'], now: () => 0 });
  const move = { type: 'reveal', x: 1, y: 0, time: 99 };
  game.play(move);
  expect([game.moves(), Object.isFrozen(move)]).toEqual([[{ ...move, time: 0 }], false]);
  expect(() => game.play({ type: 'reveal', x: 3, y: 0 })).toThrow('x must be');
  expect(() => game.play({ type: 'dig' })).toThrow('"dig"');
});

test.each([
  [{}, 'beginner'],
  [{ width: 30, height: 16, mines: 99 }, 'expert'],
  [{ level: 'expert', mines: 98 }, 'custom'],
  [{ level: 'expert', topology: 'torus' }, 'custom'],
])('the level of %j is %s', (options, level) => {
  expect(createGame(options).getState().level).toBe(level);
});
