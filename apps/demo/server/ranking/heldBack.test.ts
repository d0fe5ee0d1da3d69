import { readdirSync, readFileSync } from 'node:fs';
import { measureGame, parseFile, playReplay } from '@minado/core/replay';
import { expect, test } from 'vitest';
import { keyFor } from '../testing/players.js';
import { operate, startApi } from '../testing/servers.js';
import { leastTimeToClear } from './limits.js';

test.each([
  [0, 'too-fast'],
  [12_000, 'too-fast'],
  [26_590, undefined],
])('an expert win in %i ms', async (time, heldBack) => {
  const { win, call } = await startApi();
  const answer = await win('Ana', time, { level: 'expert' });
  expect([answer.result, answer.heldBack, answer.rank]).toEqual([
    'won',
    heldBack,
    heldBack ? undefined : 1,
  ]);
  expect((await call('rankings/minesweeper/expert')).entries).toHaveLength(heldBack ? 0 : 1);
});

test('word games faster than anyone types are held back', async () => {
  const { guess, spell } = await startApi();
  const heldBack = [];
  for (const time of [20, 10_000])
    for (const { heldBack: reason } of [
      await guess('Ana', 2, keyFor('Ana'), time),
      await spell('Ana', 2, time),
    ])
      heldBack.push(reason);
  expect(heldBack).toEqual(['too-fast', 'too-fast', undefined, undefined]);
});

test('the operator lists what is held back, and releases it', async () => {
  const api = await startApi();
  const { id } = await api.win('Ana', 2000);
  const standing = async () => (await api.call(`entries?ids=${id}`)).entries;
  expect(await standing()).toEqual([{ id, standing: 'held-back', heldBack: 'too-fast' }]);
  expect(await operate(api, 'admin', 'held')).toEqual([
    0,
    `id\tended\tgame\tlevel\tscore\theld back\tname\n${id}\t2030-01-02T12:00:00.000Z\tminesweeper\tintermediate\t2000 milliseconds\ttoo-fast\tAna\nHeld back: 1.`,
  ]);
  expect(await operate(api, 'admin', 'release', `${id}`)).toEqual([0, 'Released and listed.']);
  expect(await standing()).toEqual([{ id, standing: 'published', player: 'Ana', rank: 1 }]);
});

test('Mastermind wins that each take long enough are held back as a run', async () => {
  const { guess, clock } = await startApi();
  const outcomes = [];
  for (let i = 0; i < 22; i++) outcomes.push((await guess('Busy', 3)).heldBack);
  outcomes.push((await guess('Busy', 8)).heldBack);
  clock.time += 60_000;
  outcomes.push((await guess('Busy', 3)).heldBack);
  expect(outcomes.slice(19)).toEqual([undefined, 'too-fast', 'too-fast', undefined, undefined]);
});

const corpus = process.env.MINADO_CORPUS;
const LEVEL_OF_SIZE = {
  '8x8': 'beginner',
  '9x9': 'beginner',
  '16x16': 'intermediate',
  '30x16': 'expert',
};

test.skipIf(!corpus)('real wins would pass at over twice their speed', () => {
  const wins = ['recordings', 'native'].flatMap((folder) =>
    readdirSync(`${corpus}/${folder}`)
      .filter((name) => !/\.(txt|tsv)$/.test(name))
      .map((name) => parseFile(readFileSync(`${corpus}/${folder}/${name}`)))
      .map((replay) => ({
        game: playReplay(replay),
        level: LEVEL_OF_SIZE[`${replay.layout[0].length}x${replay.layout.length}`],
      }))
      .filter(({ game, level }) => level && game.getState().status === 'won'),
  );
  expect(wins.length).toBeGreaterThanOrEqual(25);
  for (const { game, level } of wins) {
    const { bbbv, elapsed } = measureGame(game);
    expect(elapsed / 2.5).toBeGreaterThanOrEqual(leastTimeToClear(level, bbbv));
  }
});
