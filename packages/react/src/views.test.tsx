import { createGame } from '@minado/core';
import { createHangman } from '@minado/core/hangman';
import { createMastermind, loadMastermind, saveMastermind } from '@minado/core/mastermind';
import { act, fireEvent, render, screen, waitFor, within } from '@testing-library/react';
import { userEvent } from '@testing-library/user-event';
import { StrictMode, useState, useSyncExternalStore } from 'react';
import { flushSync } from 'react-dom';
import { hydrateRoot } from 'react-dom/client';
import { renderToString } from 'react-dom/server';
import { beforeEach, describe, expect, test, vi } from 'vitest';
import { Hangman, useHangman } from './hangman/index.js';
import {
  Board,
  Minesweeper,
  useAutoplay,
  useFace,
  useGameState,
  useHint,
  useProbabilities,
  useSession,
} from './index.js';
import { Mastermind, useMastermind } from './mastermind/index.js';
import { field, turns } from './mastermind/testing/dom.js';
import { MinesweeperWindow } from './minesweeper/window/index.js';
import { cell, click, led, loaded, mood, setPageHidden, stateAt, status } from './testing/dom.js';
import { WireView } from './testing/views.js';

const layout = ['*..*', '....', '*...'];
const show = (element) => render(element, { wrapper: StrictMode });
const button = (name) => screen.queryByText(name, { selector: 'button' });
const face = () => document.querySelector('[data-face]');

async function itemsOf(menu) {
  await userEvent.click(button(menu));
  const items = (await screen.findByRole('menu')).children;
  const names = [...items].map((item) => item.textContent);
  await userEvent.keyboard('{Escape}');
  return names.join();
}

beforeEach(() => localStorage.clear());

describe('a view written by hand', () => {
  test.each([Minesweeper, MinesweeperWindow])(
    'plays, ends and restarts in component %#',
    (Game) => {
      const view = new WireView(createGame({ layout }));
      const onEnd = vi.fn();
      show(<Game game={view} onEnd={onEnd} />);
      fireEvent.pointerDown(cell(1, 0), { button: 0, buttons: 1 });
      expect(mood()).toBe('surprised');
      fireEvent.pointerUp(cell(1, 0), { button: 0, buttons: 0 });
      fireEvent.contextMenu(cell(3, 0));
      expect([stateAt(1, 0), stateAt(3, 0), led('mines')]).toEqual(['1', 'flag', '002']);
      click(0, 0);
      expect([mood(), onEnd.mock.calls.length]).toEqual(['dead', 1]);
      expect(onEnd.mock.lastCall[1]).toBe(view);
      fireEvent.click(face());
      expect([status(), stateAt(1, 0)]).toEqual(['ready', 'covered']);
      expect(view.sent).toEqual(['reveal', 'mark', 'reveal', 'restart']);
    },
  );

  test('plays Hangman, and says what is no letter', async () => {
    const view = new WireView(createHangman({ secret: ['ab', 'cd'] }));
    show(<Hangman game={view} />);
    await userEvent.keyboard('{Tab}{Enter}7');
    expect(screen.getByRole('alert')).toBeInTheDocument();
    await userEvent.keyboard('ab{Enter}cd');
    expect([status(), screen.queryByRole('alert')]).toEqual(['won', null]);
    await userEvent.click(button('New match'));
    expect([status(), view.sent.at(-1)]).toEqual(['ready', 'restart']);
  });

  test('keeps a half-typed Mastermind guess and its suggestion, until the guess is played', async () => {
    const view = new WireView(createMastermind({ code: '1234' }));
    const { rerender } = show(<Mastermind game={view} />);
    await userEvent.type(field(), '12');
    await userEvent.click(document.querySelector('[data-action="hint"]'));
    await waitFor(() => expect(view.getState().assisted).toBe(true));
    rerender(<Mastermind game={view} />);
    expect(field()).toHaveValue('12');
    expect(screen.getAllByText(/2,401/)).not.toEqual([]);
    await userEvent.type(field(), '43{Enter}');
    expect([turns(), field().value]).toEqual([['1243 12??'], '']);
    expect(screen.queryAllByText(/2,401/)).toEqual([]);
  });

  test('with no play, it can only be looked at', () => {
    const { play, ...view } = createGame({ layout });
    show(<Minesweeper game={view} hints />);
    click(1, 0);
    expect([stateAt(1, 0), face().disabled, button('Hint')]).toEqual(['covered', true, null]);
  });
});

describe('what a view refuses is left out', () => {
  const refuses = ['restart', 'retry', 'undo', 'pause', 'assist', 'stop'];

  test('in the window', async () => {
    const view = new WireView(createGame({ layout }), { refuses });
    show(<MinesweeperWindow game={view} />);
    click(1, 0);
    setPageHidden(true);
    setPageHidden(false);
    for (const key of ['F2', 'p', 'h']) fireEvent.keyDown(cell(1, 0), { key });
    expect([view.sent, face().disabled]).toEqual([['reveal'], true]);
    expect(await itemsOf('Game')).toMatch(/^Marks/);
    expect(await itemsOf('Help')).toBe('How to Play…');
  });

  test('in the word games', async () => {
    const game = createHangman({ secret: ['ab', 'cd'] });
    const view = new WireView(game, { refuses });
    show(<Hangman game={view} />);
    await userEvent.keyboard('{Tab}{Enter}ab{F2}');
    expect([...document.querySelectorAll('button:not([data-letter])')]).toEqual([
      button('Next word'),
    ]);
    expect(view.sent).not.toContain('restart');

    show(<Mastermind game={new WireView(createMastermind(), { refuses })} />);
    expect(document.querySelector('[data-action="hint"]')).toBeNull();
  });
});

describe.each([
  ['a copy with another play', (game, play) => ({ ...game, play })],
  [
    'an object of new functions',
    (game, play) => ({
      getState: () => game.getState(),
      subscribe: (listener) => game.subscribe(listener),
      cellAt: (x, y) => game.cellAt(x, y),
      neighbours: (x, y) => game.neighbours(x, y),
      elapsed: () => game.elapsed(),
      play,
    }),
  ],
])('%s, made on every render', (_, wrap) => {
  const spyOn = (game) => vi.fn((move) => game.play(move));
  const typesOf = (play) => play.mock.calls.map(([{ type }]) => type);

  test('hears every move, and loses no press, hint or chance', async () => {
    const game = createGame({ layout });
    const play = spyOn(game);
    function Host() {
      const view = wrap(game, play);
      const hint = useHint(view);
      const seen = [
        useFace(view),
        hint.status,
        useProbabilities(view, hint.status === 'ready')?.exact,
      ];
      return (
        <>
          <Minesweeper game={view} pauseWhenHidden hints />
          <output>{seen.join(' ').trim()}</output>
        </>
      );
    }
    show(<Host />);
    await loaded();
    const seen = () => document.querySelector('output').textContent;
    fireEvent.pointerDown(cell(1, 0), { button: 0, buttons: 1 });
    expect(seen()).toBe('surprised idle');
    fireEvent.pointerUp(cell(1, 0), { button: 0, buttons: 0 });
    fireEvent.click(button('Hint'));
    await waitFor(() => expect(seen()).toBe('happy ready true'));
    setPageHidden(true);
    setPageHidden(false);
    fireEvent.click(face());
    expect([...new Set(typesOf(play))]).toEqual(['reveal', 'assist', 'pause', 'resume', 'restart']);
    expect(typesOf(play).filter((type) => type === 'pause')).toHaveLength(1);
  });

  test.each([
    [Hangman, () => useHangman({ secret: ['abc'], storageKey: 'k' }), '{Tab}{Enter}a'],
    [Mastermind, () => useMastermind({ code: '1234', storageKey: 'k' }), '{Tab}1111{Enter}'],
  ])('asks before F2 ends kept game %#', async (Game, useGame, keys) => {
    const heard = [];
    function Host() {
      const game = useGame();
      useGameState(game);
      const play = (move) => {
        heard.push(move.type);
        game.play(move);
      };
      return <Game game={wrap(game, play)} />;
    }
    show(<Host />);
    await userEvent.keyboard(`${keys}{F2}`);
    expect(status()).toBe('playing');
    await userEvent.click(within(screen.getByRole('alertdialog')).getAllByRole('button')[0]);
    expect([status(), heard.at(-1)]).toEqual(['ready', 'restart']);
  });
});

test('a wrapper that reads the cells in another way is drawn again', () => {
  const game = createGame({ layout });
  const { rerender } = show(<Board game={{ ...game }} />);
  rerender(<Board game={{ ...game, cellAt: () => 'mine' }} />);
  expect(stateAt(1, 1)).toBe('mine');
});

test('a component that subscribes by itself sees every move', () => {
  const game = createGame({ layout });
  function Row() {
    useSyncExternalStore(game.subscribe, game.getState);
    return <output>{[1, 2].map((x) => game.cellAt(x, 0)).join()}</output>;
  }
  show(<Row />);
  act(() => game.reveal(1, 0));
  act(() => game.reveal(2, 0));
  expect(document.querySelector('output').textContent).toBe('1,1');
});

test.each([undefined, 'match'])(
  'a Hangman match outlasts a change of locale, with storageKey %s',
  async (storageKey) => {
    const onStart = vi.fn();
    const hangman = (locale) => <Hangman {...{ locale, storageKey, onStart }} />;
    const { rerender } = show(hangman('en'));
    await userEvent.click(button('Start'));
    await waitFor(() => expect(status()).toBe('playing'));
    const game = onStart.mock.lastCall[1];
    const words = game.secret();
    rerender(hangman('pt-BR'));
    expect([status(), game.secret(), game.getState().language]).toEqual(['playing', words, 'en']);

    act(() => game.restart());
    await userEvent.click(document.querySelector('[data-primary]'));
    await waitFor(() => expect(status()).toBe('playing'));
    expect(game.getState().language).toBe('pt-BR');
  },
);

test('a listener that renders at once costs no other listener its event', () => {
  const game = createGame();
  const bestTimes = { times: [], add: vi.fn(() => false) };
  function Host() {
    const [, setEnded] = useState(false);
    const onEnd = () => flushSync(() => setEnded(true));
    return <MinesweeperWindow game={{ ...game }} {...{ bestTimes, onEnd }} />;
  }
  show(<Host />);
  click(0, 0);
  act(() => {
    for (const [y, row] of game.layout().entries())
      for (const { index } of row.matchAll(/\./g)) game.reveal(index, y);
  });
  expect(bestTimes.add).toHaveBeenCalledTimes(1);
});

test("Mastermind follows a view's status, and a restart empties its first guess", async () => {
  const game = createMastermind({ code: '1234' });
  show(<Mastermind game={new WireView(game, { code: null })} />);
  await userEvent.type(field(), '12');
  act(() => game.restart());
  expect(field()).toHaveValue('');
  act(() => game.guess('1234'));
  expect([screen.queryByRole('textbox'), button('New game').localName]).toEqual([null, 'button']);
});

test('a session makes its first game again once the page has hydrated', async () => {
  function Host() {
    const level = useSyncExternalStore(
      () => () => {},
      () => 'hard',
      () => 'easy',
    );
    const create = () => createMastermind({ level });
    const { game } = useSession({
      storageKey: 'k',
      create,
      save: saveMastermind,
      load: loadMastermind,
    });
    return game.getState().level;
  }
  const box = document.createElement('div');
  box.innerHTML = renderToString(<Host />);
  await act(async () => hydrateRoot(box, <Host />));
  expect(box.textContent).toBe('hard');
});

test('a view that answers later gets each guess once, and loses no digit typed meanwhile', async () => {
  const game = createMastermind({ code: '1234' });
  const play = vi.fn();
  show(<Mastermind game={{ ...game, play }} />);
  await userEvent.type(field(), '1325{Enter}{Enter}12');
  expect(screen.getByText('Checking your guess…')).toBeInTheDocument();
  act(() => game.play(play.mock.lastCall[0]));
  expect([play.mock.calls.length, turns(), field().value]).toEqual([1, ['1325 1??X'], '12']);
  expect(screen.queryByText('Checking your guess…')).toBeNull();
});

test('the solver plays with no flags for a view that refuses them', async () => {
  const game = createGame({ layout: ['.*..', '....', '....', '..*.'] });
  game.reveal(0, 3);
  const view = new WireView(game, { refuses: ['mark'] });
  function Host() {
    useAutoplay(view);
    return <Minesweeper game={view} flagSwitch />;
  }
  show(<Host />);
  await waitFor(() => expect(status()).toMatch(/won|lost/));
  expect([view.sent.includes('mark'), button('Flag mode')]).toEqual([false, null]);
});

test("another game's view is named as the fault", () => {
  const error = vi.spyOn(console, 'error').mockImplementation(() => {});
  expect(() => show(<Hangman game={createMastermind()} />)).toThrow();
  expect(error.mock.calls[0][0]).toMatch(/no whole view.*state\.pattern/);
});
