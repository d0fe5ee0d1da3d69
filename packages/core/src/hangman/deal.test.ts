import { describe, expect, test } from 'vitest';
import { dealHangman, loadWords, parseWords } from './index.js';

const dealWords = (words, options) => dealHangman({ words, ...options }).secret;

import { nthWord } from './testing/play.js';

const SEEDS = Array.from({ length: 50 }, (_, i) => i);
const plain = (word) => word.normalize('NFD').replace(/\p{M}/gu, '');

describe.each(['en', 'pt-BR'])('the built-in list for %s', (language) => {
  test('has 600 different words or more, each with a clue that does not give it away', async () => {
    const list = await loadWords(language);
    const file = list.map(({ word, frequency }) => `${word};${frequency}`).join('\n');
    expect(parseWords(file).words).toHaveLength(list.length);
    expect(list.length).toBeGreaterThanOrEqual(600);
    const given = list.filter(({ word, clue }) => clue.toUpperCase().split(' ').includes(word));
    expect(given).toEqual([]);
  });

  test.each([
    ['easy', 10, 0],
    ['medium', 20, 7],
    ['hard', 30, 23],
  ])('deals %s as %i words, %i of them below the mean', async (level, count, rare) => {
    const list = await loadWords(language);
    const mean = list.reduce((sum, { frequency }) => sum + frequency, 0) / list.length;
    const below = new Set(list.filter(({ frequency }) => frequency < mean).map(({ word }) => word));
    for (const seed of SEEDS) {
      const dealt = dealWords(list, { level, seed });
      expect(new Set(dealt.map(({ word }) => word)).size).toBe(count);
      expect(dealt.filter(({ word }) => below.has(word))).toHaveLength(rare);
      for (const { word, shown } of dealt) {
        const consonants = `^[^AEIOU]{${Math.max(1, Math.floor(word.length / 5))}}$`;
        expect(shown).toMatch(
          new RegExp({ easy: consonants, medium: '^[AEIOUY]$', hard: '^$' }[level]),
        );
        expect([...shown].every((letter) => plain(word).includes(letter))).toBe(true);
      }
    }
  });
});

test('a short list fills its shares with the words nearest in frequency', () => {
  const frequencies = [1000, 900, ...Array.from({ length: 20 }, (_, i) => 20 - i)];
  const list = frequencies.map((frequency, i) => ({ word: nthWord(i), frequency }));
  const wordsOf = (entries) => entries.map(({ word }) => word).sort();
  expect(wordsOf(dealWords(list))).toEqual(wordsOf(list.slice(0, 10)));
  expect(wordsOf(dealWords(list, { level: 'hard' }))).toEqual(wordsOf(list));
});

test('every level draws from all of a list with no frequencies, repeats and all', () => {
  const list = Array.from({ length: 40 }, (_, i) => nthWord(i));
  for (const level of ['easy', 'medium', 'hard']) {
    const deals = SEEDS.map((seed) => dealWords([...list, list[0]], { level, seed }));
    expect(new Set(deals.flat().map(({ word }) => word)).size).toBe(40);
    expect(deals.every((dealt) => dealt.some(({ word }) => word === list[0]))).toBe(false);
  }
});

test.each([
  ['easy', 'zz', ''],
  ['easy', 'eau', ''],
  ['easy', 'bababababa', 'B'],
  ['medium', 'aã', ''],
  ['medium', 'psst', ''],
  ['medium', 'sky', 'Y'],
  ['medium', 'дом', 'О'],
])('%s shows what it can of %s, and never all of it', (level, word, shown) => {
  expect(dealWords([word], { level })[0].shown).toBe(shown);
});

test('a seeded deal never changes', () => {
  const list = 'elephant giraffe penguin crocodile butterfly hippopotamus'
    .split(' ')
    .map((word, i) => ({ word, frequency: 2 ** i }));
  const dealt = dealWords(list, { seed: 'golden' }).map(({ word, shown }) => `${word}:${shown}`);
  expect(dealt.join(' ')).toMatchInlineSnapshot(
    `"CROCODILE:C PENGUIN:G BUTTERFLY:Y ELEPHANT:H HIPPOPOTAMUS:SP GIRAFFE:F"`,
  );
});
