import { expect, test } from 'vitest';
import { createHangman, loadHangman, loadWords, saveHangman } from './index.js';
import { errorOf, guessAll, nthWord, started } from './testing/play.js';

const reopened = (game, options) => loadHangman(saveHangman(game), options);

test('a word is lost at the last of its misses', () => {
  let game = started(['zoo'], { misses: 8 });
  guessAll(game, 'abcdefg');
  game = reopened(game);
  expect(game.getState()).toMatchObject({ status: 'playing', missesLeft: 1 });
  game.guess('h');
  expect(game.getState()).toMatchObject({ status: 'lost', wordsLost: ['ZOO'] });
});

test.each([
  [undefined, 10],
  [3, 3],
  [99, 15],
  ['all', 15],
])('a length of %s plays %i of fifteen words, in the next match too', (length, count) => {
  const words = Array.from({ length: 15 }, (_, i) => nthWord(i));
  const game = reopened(started(undefined, { words, length }), { words });
  const first = game.getState().wordCount;
  game.restart();
  game.start();
  expect([first, new Set(game.secret().map(({ word }) => word)).size]).toEqual([count, count]);
});

test("a match of another length keeps its level's share of rare words", async () => {
  const words = await loadWords();
  const mean = words.reduce((sum, { frequency }) => sum + frequency, 0) / words.length;
  const dealt = started(undefined, { words, level: 'medium', length: 40 }).secret();
  const rare = words.filter(
    (each) => each.frequency < mean && dealt.some(({ word }) => word === each.word),
  );
  expect(rare).toHaveLength(14);
});

test('playing on, a failed word is shown and the match goes on', () => {
  let game = started(['zoo', 'ax', 'by'], { playOn: true, misses: 1 });
  guessAll(game, 'qz');
  expect(game.getState()).toMatchObject({
    status: 'playing',
    answer: 'ZOO',
    solved: false,
    hits: [],
  });
  game = reopened(game);
  game.next();
  guessAll(game, 'ax');
  game.next();
  game.guess('q');
  expect(game.getState()).toMatchObject({
    ...{ status: 'won', ending: 'completed' },
    ...{ wordsWon: ['AX'], wordsLost: ['ZOO', 'BY'] },
  });
});

test.each([['zoo'], ['zoo', 'ax']])(
  'a match in which no word was found is lost, case %#',
  (...secret) => {
    const game = started(secret, { playOn: true, misses: 1 });
    game.guess('q');
    game.stop();
    expect(game.getState().status).toBe('lost');
  },
);

test('with canStop off, the state says so and the move does nothing', () => {
  const game = reopened(started(['ax', 'by'], { canStop: false }));
  guessAll(game, 'ax');
  game.stop();
  expect(game.getState()).toMatchObject({ status: 'playing', refuses: ['stop'] });
});

test.each([{ misses: 7 }, { length: 10 }, { playOn: true }])('%j is not standard', (terms) => {
  expect(createHangman(terms).getState().standard).toBe(false);
});

test.each([
  { misses: 0 },
  { misses: 21 },
  { length: 'some' },
  { length: 0 },
  { playOn: 1 },
  { canStop: 'no' },
])('the option %j is explained', (options) => {
  expect(errorOf(() => createHangman(options))).toMatchObject({
    code: 'invalid-option',
    message: expect.stringContaining(Object.keys(options)[0]),
  });
});
