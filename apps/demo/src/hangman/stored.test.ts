import 'fake-indexeddb/auto';
import { limits } from '@minado/core/hangman';
import { openDB } from 'idb';
import { expect, test } from 'vitest';
import { hangmanScores, importScores } from './scores.js';
import { hangmanWords, playablePart, replaceOwnList } from './words.js';

test('a score that was exported unsigned and signed since is imported as itself', async () => {
  const match = { level: 'easy', words: ['CAT'], points: 5 };
  await hangmanScores.add([{ ...match, id: 'a', player: 'Ana', playedAt: 1 }]);
  const unsigned = { ...match, player: 'Anonymous' };
  expect(await importScores([unsigned])).toBe(0);
  expect(await importScores([unsigned, { ...match, player: 'Ana' }])).toBe(1);
  expect(await importScores([{ ...match, player: 'Bia' }])).toBe(1);
});

test('a stored list that is too long or damaged does not block the next', async () => {
  await hangmanWords.load();
  const store = async (words) =>
    (await openDB('minado')).put('records', { version: 1, data: { id: 'own', name: '', words } }, [
      'hangman-words',
      'own',
    ]);
  await store(new Array(limits.listLength + 1).fill({ word: 'CAT', frequency: 1 }));
  const [long] = await hangmanWords.load();
  expect([long.words.length, playablePart(long.words).length]).toEqual([250_001, 250_000]);

  await store('damaged');
  const list = { id: 'own', name: 'new', words: [{ word: 'DOG', frequency: 1 }] };
  await replaceOwnList(list);
  expect(await hangmanWords.load()).toEqual([list]);
});
