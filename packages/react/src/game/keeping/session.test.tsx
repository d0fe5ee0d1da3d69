import { createGame } from '@minado/core';
import { loadGame, saveGame } from '@minado/core/replay';
import { act, fireEvent, render, renderHook, screen, waitFor } from '@testing-library/react';
import { Activity, StrictMode } from 'react';
import { hydrateRoot } from 'react-dom/client';
import { renderToString } from 'react-dom/server';
import { beforeEach, describe, expect, test, vi } from 'vitest';
import { Hangman, useHangman } from '../../hangman/index.js';
import { Minesweeper, useMinesweeper, useSession } from '../../index.js';
import { Mastermind, useMastermind } from '../../mastermind/index.js';
import { click, loaded, setPageHidden, stateAt, status } from '../../testing/dom.js';
import VERSION_1 from '../../testing/keptGames-1.json';

const LAYOUT = ['*.*.', '....', '.*..'];
const CASES = {
  minesweeper: {
    Game: Minesweeper,
    useGame: useMinesweeper,
    options: { layout: LAYOUT },
    other: { level: 'expert' },
    begin: (game) => game.reveal(1, 0),
    end: (game) => game.reveal(0, 0),
  },
  hangman: {
    Game: Hangman,
    useGame: useHangman,
    options: { secret: ['cab'] },
    other: { secret: ['dog'] },
    begin: (game) => [game.start(), game.guess('a')],
    end: (game) => [game.guess('b'), game.guess('c')],
  },
  mastermind: {
    Game: Mastermind,
    useGame: useMastermind,
    options: { code: '1234' },
    other: { level: 'hard' },
    begin: (game) => game.guess('1111'),
    end: (game) => game.guess('1234'),
  },
};

const settle = () => act(() => vi.dynamicImportSettled());
const stored = (key = 'key') => JSON.parse(localStorage.getItem(key)).data;

async function hook(useGame, options) {
  const view = renderHook(() => useGame({ storageKey: 'key', ...options }), {
    wrapper: StrictMode,
  });
  await settle();
  return { game: view.result.current, unmount: view.unmount };
}

beforeEach(() => {
  localStorage.clear();
  setPageHidden(false);
});

test('moves made before the code that keeps them has arrived are kept', async () => {
  const view = render(<Minesweeper storageKey="key" layout={LAYOUT} />, { wrapper: StrictMode });
  click(1, 0);
  view.unmount();
  await settle();
  render(<Minesweeper storageKey="key" layout={LAYOUT} />);
  expect(stateAt(1, 0)).toBe('2');
});

describe.each(Object.entries(CASES))('%s', (_, { Game, useGame, options, other, begin, end }) => {
  async function storeGame() {
    const { game, unmount } = await hook(useGame, options);
    act(() => begin(game));
    unmount();
    return game.moves();
  }

  test('stores nothing without a key', async () => {
    const { game } = await hook(useGame, { ...options, storageKey: undefined });
    act(() => begin(game));
    expect(localStorage).toHaveLength(0);
  });

  test('resumes after hydrating cleanly', async () => {
    await storeGame();
    const element = <Game storageKey="key" {...options} />;
    const container = document.body.appendChild(document.createElement('div'));
    container.innerHTML = renderToString(element);
    expect(status(container)).toBe('ready');
    const [onRecoverableError, error] = [vi.fn(), vi.spyOn(console, 'error')];
    const root = await act(async () => hydrateRoot(container, element, { onRecoverableError }));
    expect([status(container), onRecoverableError.mock.calls, error.mock.calls]).toEqual([
      'playing',
      [],
      [],
    ]);
    act(() => root.unmount());
    container.remove();
  });

  test('resumes no game that does not fit the props, and leaves it stored', async () => {
    const moves = await storeGame();
    const unfit = await hook(useGame, other);
    expect(unfit.game.moves()).toEqual([]);
    unfit.unmount();
    expect((await hook(useGame, options)).game.moves()).toEqual(moves);
  });

  test('follows another game with its key, and only the one that ends it says so', async () => {
    const [here, there] = [await hook(useGame, options), await hook(useGame, options)];
    const [endedHere, endedThere] = [vi.fn(), vi.fn()];
    render(<Game game={here.game} onEnd={endedHere} />);
    const { container } = render(<Game game={there.game} onEnd={endedThere} />);
    act(() => begin(there.game));
    act(() => end(here.game));
    act(() => end(there.game));
    expect(status(container)).toMatch(/won|lost/);
    expect([endedHere.mock.calls.length, endedThere.mock.calls.length]).toEqual([1, 0]);
  });

  test.each([
    ['cut off', (text) => text.slice(0, -9)],
    ['newer', (text) => text.replace('"version":1', '"version":2')],
    ['altered', (text) => text.replace(/(?<="save":"\w+\.\d\.)./, '_')],
    ['empty', () => ''],
  ])('sets aside a game that is %s', async (_, damage) => {
    await storeGame();
    const text = damage(localStorage.getItem('key'));
    localStorage.setItem('key', text);
    const onStorageProblem = vi.fn();
    const { game } = await hook(useGame, { ...options, onStorageProblem });
    act(() => begin(game));
    expect([localStorage.getItem('key:unreadable:1'), stored().status]).toEqual([text, 'playing']);
    expect(onStorageProblem.mock.calls).toEqual([['set-aside']]);
  });

  test.each(['getItem', 'setItem'])(
    'plays on when %s throws, and saves once it can',
    async (method) => {
      const fault = vi.spyOn(Storage.prototype, method).mockImplementation(() => {
        throw new DOMException('refused');
      });
      const onStorageProblem = vi.fn();
      const { game } = await hook(useGame, { ...options, onStorageProblem });
      act(() => begin(game));
      expect(onStorageProblem).toHaveBeenCalledWith('unavailable');
      fault.mockRestore();
      act(() => end(game));
      expect(stored().status).toMatch(/won|lost/);
    },
  );

  test("uses the host's storage, and no other", async () => {
    const { game } = await hook(useGame, {
      ...options,
      storageKey: 'own',
      storage: sessionStorage,
    });
    act(() => begin(game));
    expect([localStorage.length, sessionStorage.getItem('own')]).toEqual([
      0,
      expect.stringContaining('playing'),
    ]);
    sessionStorage.clear();
  });

  test('warns of the props that a `game` leaves unused', async () => {
    const warn = vi.spyOn(console, 'warn').mockImplementation(() => {});
    const { game } = await hook(useGame, options);
    const { rerender } = render(<Game game={game} seed={1} storageKey="key" />);
    rerender(<Game game={{ ...game }} seed={2} storageKey="key" />);
    expect(warn.mock.calls).toEqual([[expect.stringContaining('ignored: seed, storageKey')]]);
  });
});

test.each(['hangman', 'mastermind'])(
  'F2 in a kept %s asks before progress is lost',
  async (name) => {
    const { Game, useGame, options, begin } = CASES[name];
    const { game } = await hook(useGame, options);
    render(<Game game={game} />);
    const pressF2 = () => fireEvent.keyDown(document.querySelector('[data-minado]'), { key: 'F2' });
    pressF2();
    expect(screen.queryByRole('alertdialog')).toBeNull();
    act(() => begin(game));
    pressF2();
    expect(screen.getByRole('button', { name: 'Keep playing' })).toHaveFocus();
    fireEvent.keyDown(document.activeElement, { key: 'Escape' });
    expect(status()).toBe('playing');
    pressF2();
    fireEvent.click(screen.getByRole('button', { name: 'Give up' }));
    expect(status()).toBe('ready');
  },
);

test('a resumed game has its clock, and deals as it did', async () => {
  let time = 0;
  const deal = vi.fn(() => ({ layout: LAYOUT }));
  const options = { width: 4, height: 3, mines: 3, deal, now: () => time };
  const first = await hook(useMinesweeper, options);
  act(() => first.game.reveal(1, 0));
  time = 7000;
  first.unmount();
  time = 900_000;
  const { game } = await hook(useMinesweeper, options);
  time += 500;
  expect(game.elapsed()).toBe(7500);
  act(() => [game.restart(), game.reveal(1, 0)]);
  expect(deal).toHaveBeenCalledTimes(2);
});

test('a pause for a hidden page stops the clock, but reaches neither the log nor other tabs', async () => {
  let time = 0;
  const { game } = await hook(useMinesweeper, { layout: LAYOUT, now: () => time });
  render(<Minesweeper game={game} pauseWhenHidden />);
  await loaded();
  click(1, 0);
  time = 2000;
  setPageHidden(true);
  const saved = loadGame(stored().save, { now: () => 0 });
  expect([game.getState().paused, saved.getState().paused, saved.elapsed()]).toEqual([
    true,
    false,
    2000,
  ]);
  time = 60_000;
  setPageHidden(false);
  expect([game.elapsed(), game.moves().map(({ type }) => type)]).toEqual([2000, ['reveal']]);
});

test("another tab's move tells listeners which cells changed", async () => {
  const [here, there] = [
    await hook(useMinesweeper, { layout: LAYOUT }),
    await hook(useMinesweeper, { layout: LAYOUT }),
  ];
  const listener = vi.fn();
  there.game.subscribe(listener);
  act(() => here.game.reveal(1, 1));
  expect(listener.mock.calls).toMatchObject([[{ move: null, cells: [5] }]]);
});

describe('useSession', () => {
  const open = (options) =>
    renderHook(() =>
      useSession({
        storageKey: 'key',
        create: () => createGame({ layout: LAYOUT }),
        save: saveGame,
        load: loadGame,
        ...options,
      }),
    );

  test('keeps a note through a retry and not a restart, with a new id each time', () => {
    const { result } = open();
    const seen = [];
    for (const step of [
      ({ begin }) => begin(createGame({ level: 'expert' }), { day: 1 }),
      ({ game }) => game.retry(),
      ({ game }) => game.restart(),
    ]) {
      act(() => step(result.current));
      seen.push(open().result.current);
    }
    expect(seen.map(({ note }) => note)).toEqual([{ day: 1 }, { day: 1 }, undefined]);
    expect(new Set(seen.map(({ id }) => id)).size).toBe(3);
    expect(seen[2].game.getState().level).toBe('expert');
  });

  test('reports the first ending only, and again if the page closed before that was dealt with', async () => {
    const cutShort = vi.fn(() => new Promise(() => {}));
    const first = open({ onEnd: cutShort });
    act(() => first.result.current.game.reveal(0, 0));
    first.unmount();
    const onEnd = vi.fn(async () => {});
    const { result } = open({ onEnd });
    await waitFor(() => expect(stored().isReported).toBe(true));
    act(() => [result.current.game.undo(), result.current.game.reveal(0, 0)]);
    open({ onEnd });
    expect(onEnd.mock.calls.map(([, { id }]) => id)).toEqual([cutShort.mock.calls[0][1].id]);
  });

  test('a restart in a tab that missed some moves does not wipe them out', () => {
    const { result } = open();
    act(() => result.current.game.reveal(1, 0));
    const elsewhere = loadGame(stored().save);
    elsewhere.reveal(3, 0);
    localStorage.setItem(
      'key',
      JSON.stringify({ version: 1, data: { ...stored(), save: saveGame(elsewhere) } }),
    );
    act(() => result.current.game.restart());
    expect(result.current.game.cellAt(3, 0)).toBe(1);
  });
});

// These were written by the first version of the format, and are never changed.
test.each(Object.entries(VERSION_1))(
  'version 1 of a kept %s resumes under the same props',
  async (name, record) => {
    localStorage.setItem('key', JSON.stringify(record));
    const { game } = await hook(CASES[name].useGame, CASES[name].options);
    expect(game.getState().status).toBe('playing');
  },
);

test('a tree that is hidden and shown again does not bring an old position back', async () => {
  const { Game, useGame, options, begin, end } = CASES.mastermind;
  const tree = (mode) => (
    <Activity mode={mode}>
      <Game storageKey="key" {...options} />
    </Activity>
  );
  const { rerender } = render(tree('visible'));
  for (const name of ['1', '1', '1', '2', 'Guess'])
    fireEvent.click(screen.getByRole('button', { name }));
  const other = await hook(useGame, options);
  act(() => [begin(other.game), end(other.game)]);
  rerender(tree('hidden'));
  rerender(tree('visible'));
  expect([status(), stored().status]).toEqual(['won', 'won']);
});

test('a move in a tab that missed the start of another game is dropped', async () => {
  const { game } = await hook(useMinesweeper, { layout: LAYOUT });
  act(() => game.reveal(1, 0));
  const next = {
    ...stored(),
    id: 'next',
    status: 'ready',
    save: saveGame(createGame({ layout: LAYOUT })),
  };
  localStorage.setItem('key', JSON.stringify({ version: 1, data: next }));
  act(() => game.reveal(0, 0));
  expect(game.getState().status).toBe('ready');
});
