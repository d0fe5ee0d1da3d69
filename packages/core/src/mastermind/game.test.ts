import { describe, expect, test, vi } from 'vitest';
import { createMastermind, dealMastermind, guessProblem, presets } from './index.js';
import { failure } from './testing/naive.js';

function played(options, ...guesses) {
  const game = createMastermind(options);
  for (const guess of guesses) game.guess(guess);
  return game;
}

describe('options', () => {
  test.each([
    [{}, { level: 'easy', digits: 4, colors: 7, attempts: 8, rule: 'positional', standard: true }],
    [{ level: 'medium' }, { level: 'medium', digits: 5, attempts: 10 }],
    [presets.hard, { level: 'hard', digits: 6, attempts: 12, standard: true }],
    [{ code: '123456' }, { level: 'hard' }],
    [{ code: '12' }, { level: 'custom', digits: 2, attempts: 8 }],
    [
      { level: 'hard', attempts: 13 },
      { level: 'custom', digits: 6, standard: false },
    ],
    [{ rule: 'counted' }, { level: 'easy', standard: false }],
  ])('%j', (options, state) => {
    expect(createMastermind(options).getState()).toMatchObject(state);
  });

  test.each([
    [null, 'invalid-option: options must be an object'],
    [{ level: 'expert' }, 'invalid-option: level must be one of "easy", "medium", "hard"'],
    [{ digits: 9 }, 'invalid-size: digits must be a whole number from 2 to 8, but got 9.'],
    [{ colors: '7' }, 'invalid-size: colors must be a whole number from 2 to 9, but got "7".'],
    [{ attempts: 0 }, 'invalid-size: attempts must be a whole number from 1 to 20'],
    [{ level: 'hard', code: '1234' }, 'invalid-option: code must be 6 digits long'],
    [{ code: '1238' }, 'invalid-option: code must be a string of the digits 1 to 7'],
    [{ seed: Number.NaN }, 'invalid-option: seed must be'],
    [{ deal: 'server' }, 'invalid-option: deal must be a function'],
  ])('%j is refused', (options, message) => {
    expect(failure(() => createMastermind(options))).toContain(message);
  });
});

describe('play', () => {
  test('placed digits add up over guesses, but never under pegs', () => {
    const { turns, placed, attemptsLeft } = played({ code: '1234' }, '1111', '5274').getState();
    expect(turns.map((turn) => turn.feedback)).toEqual(['1???', 'X2X4']);
    expect([placed, attemptsLeft]).toEqual([['1', '2', null, '4'], 6]);
    expect(played({ code: '1234', rule: 'pegs' }, '1235').getState().placed).toEqual(
      Array(4).fill(null),
    );
  });

  test.each([
    ['1234', 'won'],
    ['1235', 'lost'],
  ])('a last guess of %s has %s, shows the code, and ends the log', (last, status) => {
    const game = played({ code: '1234', attempts: 2 }, '7777', last, '1234');
    game.assist();
    expect(game.getState()).toMatchObject({
      status,
      code: '1234',
      attemptsLeft: 0,
      assisted: false,
    });
    expect(game.moves().map((move) => move.guess)).toEqual(['7777', last]);
  });

  test.each([
    ['123', 'length'],
    ['12345', 'length'],
    ['', 'length'],
    ['1238', 'digit'],
    ['0123', 'digit'],
    ['12 4', 'digit'],
    ['12😀', 'digit'],
    [1234, 'digit'],
  ])('the guess %j is refused for its %s, and neither costs nor deals', (guess, problem) => {
    const game = createMastermind();
    const before = game.getState();
    const reason = problem === 'length' ? '4 digits long' : 'a string of the digits 1 to 7';
    expect(failure(() => game.guess(guess))).toContain(`invalid-guess: A guess must be ${reason}`);
    expect([guessProblem(guess, before), game.code()]).toEqual([problem, null]);
    expect(game.getState()).toBe(before);
  });

  test('events are frozen, and hold no secret before the end', () => {
    const { subscribe, guess, assist } = createMastermind({ code: '6543' });
    const events = [];
    subscribe((event) => events.push(event));
    assist();
    assist();
    guess('1122');
    expect(events.map(({ move }) => move)).toEqual([
      { type: 'assist' },
      { type: 'guess', guess: '1122' },
    ]);
    expect(JSON.stringify(events)).not.toContain('6543');
    const { state, move } = events[1];
    expect([state, state.turns, state.turns[0], state.placed, move].every(Object.isFrozen)).toBe(
      true,
    );
  });

  test('the list of turns is new after a guess or a restart, and at no other time', () => {
    const game = createMastermind();
    const changes = [game.assist, game.restart, () => game.guess('1111')].map((action) => {
      const { turns } = game.getState();
      action();
      return game.getState().turns !== turns;
    });
    expect(changes).toEqual([false, true, true]);
  });
});

describe('dealing', () => {
  test('seeded codes never change, and only a fixed code repeats', () => {
    const codesOf = (game) =>
      [0, 1, 2].map(() => {
        game.guess('111111');
        const code = game.code();
        game.restart();
        return code;
      });
    expect(codesOf(createMastermind({ level: 'hard', seed: 7 }))).toMatchInlineSnapshot(`
      [
        "164744",
        "743423",
        "625743",
      ]
    `);
    expect(codesOf(createMastermind({ code: '123456', deal: vi.fn() }))).toEqual(
      Array(3).fill('123456'),
    );
    expect(dealMastermind({ seed: '7' })).toEqual({ code: played({ seed: 7 }, '1111').code() });
  });

  test('each digit is as likely as any other, in each place', () => {
    const counts = Array(28).fill(0);
    for (let seed = 0; seed < 7000; seed++) {
      for (const [place, digit] of [...dealMastermind({ seed }).code].entries())
        counts[7 * place + (digit - 1)]++;
    }
    expect(counts.filter((count) => Math.abs(count - 1000) > 120)).toEqual([]);
  });

  test('a later answer plays the guess that waited for it, and no other', async () => {
    const deal = vi.fn(async () => ({ code: '1234', meta: { ticket: 't' } }));
    const game = createMastermind({ deal, seed: 1 });
    expect(deal).not.toHaveBeenCalled();
    game.guess('1111');
    game.guess('2222');
    expect(game.getState().status).toBe('dealing');
    await expect.poll(() => game.getState().status).toBe('playing');
    expect([game.getState().turns, game.meta()]).toEqual([
      [{ guess: '1111', feedback: '1???' }],
      { ticket: 't' },
    ]);
    expect(deal.mock.calls).toEqual([
      [
        {
          ...presets.easy,
          level: 'easy',
          standard: true,
          rule: 'positional',
          seed: 1,
          signal: expect.anything(),
        },
      ],
    ]);
  });

  test.each([
    [() => Promise.reject(new Error('offline')), 'offline'],
    [() => ({ code: '123' }), "deal's code must be 4 digits long"],
    [() => '1234', "deal's answer must be an object with a code"],
  ])('a failure returns to ready, and the next guess asks again', async (first, message) => {
    const deal = vi.fn(() => ({ code: '1234' })).mockImplementationOnce(first);
    const game = played({ deal }, '1234');
    await expect.poll(() => game.getState().error?.message).toContain(message);
    expect(game.getState()).toMatchObject({
      status: 'ready',
      attemptsLeft: 8,
      error: { code: 'deal-failed' },
    });
    game.guess('1234');
    expect(game.getState()).toMatchObject({ status: 'won', error: null });
  });

  test('a restart aborts a pending deal, and drops its answer', async () => {
    const deal = vi.fn(async () => ({ code: '1234' }));
    const game = played({ deal }, '1234');
    game.restart();
    await new Promise((resolve) => setTimeout(resolve));
    expect([deal.mock.calls[0][0].signal.aborted, game.getState().status, game.code()]).toEqual([
      true,
      'ready',
      null,
    ]);
  });
});
