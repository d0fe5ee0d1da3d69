import { createGame } from '@minado/core';
import { createHangman, loadHangman, saveHangman } from '@minado/core/hangman';
import { createMastermind, loadMastermind, saveMastermind } from '@minado/core/mastermind';
import { loadGame, saveGame } from '@minado/core/replay';
import { expect, test, vi } from 'vitest';

const SEEDS = 60;
const STEPS = 60;

const GAMES = {
  minesweeper: {
    create: () => createGame({ layout: ['*.*.', '....', '.*..'] }),
    save: saveGame,
    load: loadGame,
    move: (random) => ({
      type: ['reveal', 'reveal', 'mark', 'chord'][random(4)],
      x: random(4),
      y: random(3),
    }),
  },
  hangman: {
    create: () => createHangman({ secret: ['cab', 'bad'] }),
    save: saveHangman,
    load: loadHangman,
    move: (random) =>
      random(4)
        ? { type: 'guess', letter: 'ABCDEFGHIJ'[random(10)] }
        : { type: ['start', 'start', 'next', 'stop'][random(4)] },
  },
  mastermind: {
    create: () => createMastermind({ code: '12', colors: 3, attempts: 6 }),
    save: saveMastermind,
    load: loadMastermind,
    move: (random) => ({ type: 'guess', guess: `${random(3) + 1}${random(3) + 1}` }),
  },
};

/** Each page has modules of its own, so that nothing but storage connects the two. */
async function loadPage() {
  vi.resetModules();
  return (await import('./session.js')).openSession;
}

function randomOf(seed) {
  let state = seed;
  return (bound) => {
    state = (Math.imul(state, 1_664_525) + 1_013_904_223) >>> 0;
    return Math.floor((state / 2 ** 32) * bound);
  };
}

const logOf = (game) => game.moves().map(({ time, ...move }) => move);
const isOver = (game) => ['won', 'lost'].includes(game.getState().status);

test.each(Object.keys(GAMES))(
  'two tabs of %s lose no move, and each game has one result',
  async (name) => {
    const { create, save, load, move } = GAMES[name];
    const pages = [await loadPage(), await loadPage()];
    const totals = { endings: 0, movesBehindNews: 0 };

    for (let seed = 1; seed <= SEEDS; seed++) {
      const random = randomOf(seed);
      const disk = new Map();
      const [reported, expected] = [[], []];
      // The model is one game that gets every move, whichever tab it is made in.
      const model = create();

      const open = (page) => {
        const tab = {};
        const storage = {
          getItem: (key) => disk.get(key) ?? null,
          setItem: (key, text) => disk.set(key, text),
          removeItem: (key) => disk.delete(key),
          // A tab hears the news only when the test says so.
          subscribe(listener) {
            tab.hearNews = listener;
            return () => {};
          },
        };
        const onEnd = (game) => void reported.push(logOf(game));
        const session = pages[page](create(), () => ({
          storageKey: 'key',
          storage,
          save,
          load,
          onEnd,
        }));
        return Object.assign(tab, session, { close: session.connect() });
      };
      const tabs = [open(0), open(1)];
      tabs[0].game.restart();
      tabs[1].hearNews();

      for (let step = 0; step < STEPS; step++) {
        const index = random(2);
        const tab = tabs[index];
        const action = random(10);
        if (action < 6) {
          const made = move(random);
          const wasOver = isOver(model);
          if (tab.game.moves().length < model.moves().length) totals.movesBehindNews++;
          tab.game.play(made);
          model.play(made);
          if (!wasOver && isOver(model)) expected.push(logOf(model));
        } else if (action === 6) {
          tab.hearNews();
        } else if (action < 9 || !isOver(model)) {
          // A tab can also be killed, with no chance to close its session.
          if (random(2)) tab.close();
          tabs[index] = open(index);
        } else {
          tab.hearNews();
          tab.game.restart();
          model.restart();
          tabs[1 - index].hearNews();
        }
        expect(logOf(tabs[index].game), `seed ${seed}, step ${step}`).toEqual(logOf(model));
        expect(tabs[index].game.getState().status).toBe(model.getState().status);
      }
      expect(reported, `seed ${seed}`).toEqual(expected);
      totals.endings += expected.length;
      for (const tab of tabs) tab.close();
    }
    expect(Math.min(totals.endings, totals.movesBehindNews)).toBeGreaterThan(SEEDS / 2);
  },
);
