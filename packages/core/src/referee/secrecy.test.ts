import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createHangman } from '../hangman/index.js';
import { createGame } from '../index.js';
import { createMastermind } from '../mastermind/index.js';
import { tableOf } from './testing/table.js';

const CREATE = { minesweeper: createGame, hangman: createHangman, mastermind: createMastermind };

/** What a player at a local game could see, apart from what a loss gives away when that is kept secret. */
function sightOf(game, keepsSecret) {
  const { code, answer, wordsLost, ...state } = game.getState();
  const cells = Array.from({ length: state.width * state.height || 0 }, (_, cell) =>
    game.cellAt(cell % state.width, Math.floor(cell / state.width)),
  ).map((cell) => (keepsSecret && { mine: 'covered', 'wrong-flag': 'flag' }[cell]) || cell);
  return JSON.stringify([state, cells, keepsSecret || [code, answer, wordsLost]]);
}

/** Plays the same moves against two secrets, for as long as a player could not tell them apart. */
async function expectSameBytes(game, secrets, moves, keepsSecret) {
  const tables = secrets.map((options) => tableOf({ game, options, keepsSecret }));
  const locals = secrets.map((options) => CREATE[game]({ ...options, now: () => 0 }));
  async function compare(body) {
    const [a, b] = await Promise.all(
      tables.map(async ({ post }) => {
        const response = await post(body);
        return [response.status, [...response.headers], await response.text()];
      }),
    );
    expect(a).toEqual(b);
    return JSON.parse(a[2]).count;
  }
  let since = await compare({ begin: {} });
  for (const [index, move] of moves.entries()) {
    for (const local of locals) local.play(move);
    const [a, b] = locals.map((local) => sightOf(local, keepsSecret));
    if (a !== b) return index;
    since = await compare({ since, moves: [{ id: `${index}`, ...move }] });
    await compare({});
  }
  return moves.length;
}

async function check(game, secrets, move, first = []) {
  let compared = 0;
  const property = fc.asyncProperty(
    secrets,
    fc.array(move, { minLength: 8, maxLength: 25 }),
    fc.boolean(),
    async (pair, moves, keepsSecret) => {
      compared += await expectSameBytes(game, pair, [...first, ...moves], keepsSecret);
    },
  );
  await fc.assert(property, { seed: 22, numRuns: 120 });
  expect(compared).toBeGreaterThan(300);
}

test('two boards that differ only in what is hidden send the same bytes', async () => {
  const layoutOf = (mines) =>
    [0, 1, 2, 3, 4].map((y) =>
      [0, 1, 2, 3, 4].map((x) => (mines.includes(5 * y + x) ? '*' : '.')).join(''),
    );
  const secrets = fc
    .tuple(
      fc.uniqueArray(fc.nat(24), { minLength: 8, maxLength: 8 }),
      fc.constantFrom(undefined, 3),
    )
    .map(([[one, other, ...shared], lives]) =>
      [one, other].map((mine) => ({ layout: layoutOf([mine, ...shared]), lives })),
    );
  const type = fc.constantFrom('reveal', 'reveal', 'mark', 'chord');
  await check('minesweeper', secrets, fc.record({ type, x: fc.nat(4), y: fc.nat(4) }));
});

test('two lists of words do', async () => {
  const word = fc.stringMatching(/^[a-f]{4}$/);
  const secrets = fc.tuple(word, word, word, word, fc.boolean()).map(([a, b, c, d, playOn]) =>
    [
      [a, `${b}x`],
      [c, `${d}y`],
    ].map((secret) => ({ secret, playOn, misses: 3 })),
  );
  const guess = fc.constantFrom(...'abmnopqr').map((letter) => ({ type: 'guess', letter }));
  const move = fc.oneof(guess, guess, guess, fc.constant({ type: 'next' }));
  await check('hangman', secrets, move, [{ type: 'start' }]);
});

test('two codes do', async () => {
  const secrets = fc
    .tuple(fc.stringMatching(/^[1-4]{3}$/), fc.constantFrom('positional', 'counted', 'pegs'))
    .map(([start, rule]) => ['6', '7'].map((last) => ({ code: start + last, rule })));
  const guess = fc.stringMatching(/^[1-5]{4}$/).map((text) => ({ type: 'guess', guess: text }));
  await check('mastermind', secrets, guess);
});

test('a seed, the meta and a list stay on the server, and the keys are those of the whole list', async () => {
  const words = ['cat', 'dog', 'owl', 'ñu', 'ßa'];
  const setupOf = (seed) => ({ game: 'hangman', options: { words, seed, length: 1 }, meta: seed });
  const answers = await Promise.all(
    ['first', 'second', 'third', 'fourth', 'fifth'].map(async (seed) =>
      (await tableOf(setupOf(seed)).post({ begin: {} })).text(),
    ),
  );
  expect(new Set(answers).size).toBe(1);
});
