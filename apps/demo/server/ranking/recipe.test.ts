import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { createGame } from '@minado/core';
import { saveGame } from '@minado/core/replay';
import { expect, test } from 'vitest';
import { openAll } from '../testing/players.js';

test("the manual's recipe gives a coupon for one fair win, and for nothing else", async () => {
  const page = readFileSync(new URL('../../../../docs/verifying.md', import.meta.url), 'utf8');
  const folder = fileURLToPath(new URL('../../test-results', import.meta.url));
  mkdirSync(folder, { recursive: true });
  writeFileSync(`${folder}/recipe.ts`, page.match(/```ts\n(.*?)```/s)[1]);
  const { deal, claim } = await import(`${folder}/recipe.ts`);

  function play(finish) {
    const game = createGame({ deal: ({ start }) => deal(start) });
    game.reveal(4, 4);
    finish(game);
    return [game.meta().id, saveGame(game)];
  }
  const [won, helped] = [
    play(openAll),
    play((game) => [game.play({ type: 'undo' }), game.reveal(4, 4), openAll(game)]),
  ];
  expect(() => claim(play(openAll)[0], won[1])).toThrow('another board');
  expect([claim(...won), claim(...won), claim(...helped)]).toEqual([true, false, false]);
});
