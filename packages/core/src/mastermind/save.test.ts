import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { encodeJson, seal } from '../common/save.js';
import { createGame } from '../index.js';
import { createMastermind, dealMastermind, loadMastermind, saveMastermind } from './index.js';
import { failure, RULES } from './testing/naive.js';

const GOLDEN = readFileSync(new URL('testing/save-v1.txt', import.meta.url), 'utf8');
const BODY = JSON.parse(Buffer.from(GOLDEN.split('.')[2], 'base64url').toString());
const sealed = (change, version = 1) =>
  seal({ kind: 'mastermind', version, maxLength: 1e6 }, encodeJson({ ...BODY, ...change }));

test('version 1 opens', () => {
  const game = loadMastermind(GOLDEN);
  expect(game.getState()).toMatchObject({
    status: 'playing',
    level: 'medium',
    rule: 'counted',
    assisted: true,
    turns: [
      { guess: '11234', feedback: '?1?XX' },
      { guess: '71561', feedback: '71?X?' },
    ],
  });
  expect([game.code(), game.meta(), saveMastermind(game)]).toEqual([
    '71125',
    { note: 'ação' },
    GOLDEN.trim(),
  ]);
});

test('any game loads as it was, and restarts as it would have', () => {
  const guess = fc.stringMatching(/^[1-3]{3}$/);
  const options = fc.record(
    {
      seed: fc.string(),
      rule: fc.constantFrom(...RULES),
      attempts: fc.integer({ min: 1, max: 6 }),
      code: guess,
    },
    { requiredKeys: ['seed'] },
  );
  const actions = fc.array(fc.oneof(guess, guess, fc.constantFrom('assist', 'restart')));
  fc.assert(
    fc.property(options, actions, (options, actions) => {
      const game = createMastermind({ digits: 3, colors: 3, ...options });
      for (const action of actions) (game[action] ?? game.guess)(action);
      const loaded = loadMastermind(saveMastermind(game));
      expect([loaded.getState(), loaded.moves()]).toEqual([game.getState(), game.moves()]);
      for (const each of [game, loaded]) {
        each.restart();
        each.guess('111');
      }
      expect(loaded.code()).toBe(game.code());
    }),
    { seed: 1, numRuns: 500 },
  );
});

test("a save made while dealing loads as ready, and asks the loader's deal", () => {
  const game = createMastermind({ deal: () => new Promise(() => {}) });
  game.guess('1111');
  const loaded = loadMastermind(saveMastermind(game), { deal: () => ({ code: '2222' }) });
  expect(loaded.getState().status).toBe('ready');
  loaded.guess('2222');
  expect(loaded.getState().status).toBe('won');
});

test("a server's replay on its own deal shows a win against another code for what it is", () => {
  const dealt = JSON.parse(JSON.stringify(dealMastermind({ level: 'easy', seed: 1 })));
  const verdicts = [dealt, { code: '7777' }].map((answer) => {
    const player = createMastermind({ deal: () => answer });
    player.guess(answer.code);
    const judge = createMastermind({ level: 'easy', code: dealt.code });
    for (const move of loadMastermind(saveMastermind(player)).moves()) judge.guess(move.guess);
    return judge.getState().status;
  });
  expect(verdicts).toEqual(['won', 'playing']);
});

test.each([
  ['cut off', GOLDEN.slice(0, 60), 'invalid-save: The saved game is damaged: it is cut off.'],
  ['altered', GOLDEN.replace('.eyJ', '.eyK'), 'checksum'],
  ['newer', sealed({}, 2), 'newer-version'],
  ['too long', sealed({ meta: 'x'.repeat(20_000) }), 'too-large'],
  ['with no rule', sealed({ rule: undefined }), 'it has no rule'],
  ['with a bad code', sealed({ code: '71129' }), 'code must be a string of the digits 1 to 7'],
  ['with a bad guess', sealed({ moves: ['1'] }), 'A guess must be 5 digits long'],
  ['with guesses but no code', sealed({ code: null }), 'before the game is dealt'],
  [
    'with a move after the end',
    sealed({ moves: ['71125', '11111'] }),
    'Move 2 (guess) cannot be made',
  ],
])('a save that is %s is refused, and deals nothing', (_, text, message) => {
  const deal = vi.fn();
  expect(failure(() => loadMastermind(text, { deal }))).toContain(message);
  expect(deal).not.toHaveBeenCalled();
});

test('whatever a sound wrapper holds, it loads as a game that saves again, or is refused', () => {
  const change = fc.dictionary(
    fc.constantFrom(...Object.keys(BODY)),
    fc.oneof(fc.jsonValue(), fc.nat(10)),
    { maxKeys: 2 },
  );
  fc.assert(
    fc.property(change, (change) => {
      const outcome = failure(() => loadMastermind(sealed(change)));
      expect(outcome).toMatch(/^(no error$|invalid-save: )/);
      if (outcome !== 'no error') return;
      const game = loadMastermind(sealed(change));
      expect(loadMastermind(saveMastermind(game)).getState()).toEqual(game.getState());
    }),
    { seed: 1, numRuns: 3000 },
  );
});

test('only a Mastermind game can be saved', () => {
  expect(failure(() => saveMastermind(createGame()))).toContain('must be a mastermind game');
});
