import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { MinadoError } from '../common/errors.js';
import { decodeJson, encodeJson, seal, unseal } from '../common/save.js';
import { createGame } from '../index.js';
import { createHangman, dealHangman, loadHangman, loadWords, saveHangman } from './index.js';
import { errorOf, guessAll, nthWord, patternOf, started } from './testing/play.js';

const FORMAT = { kind: 'hangman', version: 1, maxLength: 200_000 };
const GOLDEN = readFileSync(new URL('./testing/save-v1.txt', import.meta.url), 'utf8');
const altered = (change) =>
  seal(FORMAT, encodeJson({ ...unseal(FORMAT, GOLDEN, decodeJson), ...change }));
const words = Array.from({ length: 40 }, (_, i) => nthWord(i));

test('a save of version 1 opens', () => {
  const game = loadHangman(GOLDEN);
  expect(game.getState()).toMatchObject({
    status: 'playing',
    level: 'medium',
    language: 'pt-BR',
    wordsWon: ['MAÇÃ'],
    misses: ['Z'],
    points: 5,
  });
  expect(patternOf(game)).toBe('_UA__A-__U_A');
  expect(game.meta()).toEqual({ table: 4 });
});

test('any game loads as it was saved', () => {
  const move = fc.oneof(
    {
      weight: 8,
      arbitrary: fc.constantFrom(...'PPAABCDEF').map((letter) => ({ type: 'guess', letter })),
    },
    {
      weight: 3,
      arbitrary: fc.constantFrom('start', 'next', 'next', 'stop').map((type) => ({ type })),
    },
  );
  const options = fc.constantFrom({ words: words.slice(0, 3) }, { secret: ['pá', 'aß'] });
  const survives = (chosen, moves) => {
    const game = createHangman({ ...chosen, seed: 1 });
    moves.forEach(game.play);
    const loaded = loadHangman(saveHangman(game), { words: chosen.words });
    // A repeated letter is no move, and so is not saved.
    const lasting = ({ lastGuess, ...state }) => state;
    expect(lasting(loaded.getState())).toEqual(lasting(game.getState()));
    expect(loaded.moves()).toEqual(game.moves());
    expect(saveHangman(loaded)).toBe(saveHangman(game));
  };
  const moves = fc.array(move, { maxLength: 60, size: 'max' });
  fc.assert(fc.property(options, moves, survives), { seed: 1, numRuns: 300 });
});

test('a loaded game restarts into the next match of its seed', () => {
  const game = started(undefined, { words, seed: 9 });
  game.restart();
  game.start();
  const loaded = loadHangman(saveHangman(game), { words });
  for (const each of [game, loaded]) {
    each.restart();
    each.start();
  }
  expect(loaded.secret()).toEqual(game.secret());
});

test('a game saved while dealing loads as ready', () => {
  const game = started(undefined, { deal: () => new Promise(() => {}) });
  expect(loadHangman(saveHangman(game)).getState().status).toBe('ready');
});

test('a server can check a record against its own deal', async () => {
  const secret = JSON.parse(
    JSON.stringify(dealHangman({ words: await loadWords('en'), seed: 2 }).secret),
  );
  const verify = (game) => {
    const own = createHangman({ secret });
    loadHangman(saveHangman(game)).moves().forEach(own.play);
    return own.getState();
  };
  const [honest, forged] = [
    started(undefined, { deal: () => ({ secret }) }),
    started(['qz', 'xj']),
  ];
  for (const game of [honest, forged]) {
    guessAll(game, game.secret()[0].word);
    game.stop();
    expect(game.getState().status).toBe('won');
  }
  expect(verify(honest)).toEqual({ ...honest.getState(), standard: true });
  expect(verify(forged).status).toBe('playing');
});

test.each([
  [GOLDEN.slice(0, 90), 'invalid-save', 'cut off'],
  [GOLDEN.replace('hangman.1', 'hangman.3'), 'newer-version', 'version 3'],
  ['x'.repeat(10_000_001), 'too-large', 'the limit'],
  [altered({ moves: '^>' }), 'invalid-save', 'Move 2'],
  [altered({ moves: '^MM' }), 'invalid-save', 'Move 3'],
  [altered({ moves: 'M' }), 'invalid-save', 'Move 1'],
  [altered({ secret: null }), 'invalid-save', 'secret must be'],
  [altered({ level: undefined }), 'invalid-save', 'no level'],
])('bad save %# is refused with its cause', (text, code, message) => {
  expect(errorOf(() => loadHangman(text))).toMatchObject({
    code,
    message: expect.stringContaining(message),
  });
});

test('only a Hangman game can be saved', () => {
  expect(() => saveHangman(createGame())).toThrow('a hangman game');
});

test('a forged save either opens as a sound game or throws a MinadoError', () => {
  const key = fc.constantFrom(...Object.keys(unseal(FORMAT, GOLDEN, decodeJson)));
  const moves = fc.string({ unit: fc.constantFrom(...'^>.MCXaß1') }).map((rest) => `^${rest}`);
  const holds = (name, value) => {
    let game = null;
    try {
      game = loadHangman(altered({ [name]: value }));
    } catch (error) {
      expect(error).toBeInstanceOf(MinadoError);
      return;
    }
    expect(loadHangman(saveHangman(game)).getState()).toEqual(game.getState());
  };
  fc.assert(fc.property(key, fc.oneof(fc.jsonValue(), moves), holds), { seed: 1, numRuns: 2000 });
});
