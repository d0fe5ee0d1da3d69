import { readFileSync } from 'node:fs';
import { loadHangman, saveHangman } from '@minado/core/hangman';
import { loadMastermind, saveMastermind } from '@minado/core/mastermind';
import { loadGame, saveGame } from '@minado/core/replay';
import { expect, test } from 'vitest';

const RELEASES = ['c65e8a4', 'be61dd0'];

// Each save is stored beside what its game held when the release wrote it. `next` is what that
// game dealt after a restart, which is where a save's seed and count of restarts show.
const savesOf = (game) =>
  RELEASES.flatMap((release) =>
    Object.entries(
      JSON.parse(readFileSync(new URL(`${release}/${game}.json`, import.meta.url), 'utf8')),
    ).map(([name, saved]) => [`${release}, ${name}`, saved]),
  );

const shared = (game) => ({
  state: game.getState(),
  meta: game.meta() ?? null,
  moves: game.moves(),
});

function cellsOf(game) {
  const { width, height, shape } = game.getState();
  const cell = (x, y) => (shape?.[y][x] === '_' ? '_' : game.cellAt(x, y));
  const row = (y) => Array.from({ length: width }, (_, x) => cell(x, y)).join(' ');
  return Array.from({ length: height }, (_, y) => row(y));
}

test.each(savesOf('minesweeper'))('a Minesweeper save opens: %s', (_, { save, next, ...held }) => {
  const load = (text) => loadGame(text, { now: () => 0 });
  for (const game of [load(save), load(saveGame(load(save)))]) {
    expect({
      ...shared(game),
      layout: game.layout(),
      elapsed: game.elapsed(),
      cells: cellsOf(game),
    }).toMatchObject(held);
    if (!next) continue;
    game.restart();
    game.reveal(1, 1);
    expect(game.layout()).toEqual(next);
  }
});

test.each(savesOf('hangman'))('a Hangman save opens: %s', (_, { save, ...held }) => {
  for (const game of [loadHangman(save), loadHangman(saveHangman(loadHangman(save)))])
    expect({ ...shared(game), secret: game.secret() }).toMatchObject(held);
});

test.each(savesOf('mastermind'))('a Mastermind save opens: %s', (_, { save, next, ...held }) => {
  for (const game of [loadMastermind(save), loadMastermind(saveMastermind(loadMastermind(save)))]) {
    expect({ ...shared(game), code: game.code() }).toMatchObject(held);
    if (!next) continue;
    game.restart();
    game.guess('1'.repeat(next.length));
    expect(game.code()).toBe(next);
  }
});
