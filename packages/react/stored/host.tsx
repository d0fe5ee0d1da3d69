// A host page and its player. They know only the public entries and the documented attributes, so
// that the components can be rebuilt under them.
import { createMastermind, loadMastermind, saveMastermind } from '@minado/core/mastermind';
import { act, fireEvent, render, screen } from '@testing-library/react';
import { userEvent } from '@testing-library/user-event';
import { vi } from 'vitest';
import { Hangman } from '../src/hangman/index.js';
import { Minesweeper, useSession } from '../src/index.js';
import { Mastermind } from '../src/mastermind/index.js';
import { MinesweeperWindow } from '../src/minesweeper/window/index.js';

const SYMBOLS = { covered: '#', flag: 'F', question: '?', mine: '*', exploded: 'X' };

function Session(props) {
  const { game, id, note, begin } = useSession({
    ...props,
    create: () => createMastermind(),
    save: saveMastermind,
    load: (save) => loadMastermind(save),
  });
  const playHard = () =>
    begin(createMastermind({ level: 'hard' }), { table: 7, player: 'Plàyer Twö' });
  return (
    <div data-session={JSON.stringify({ id, note })}>
      <button type="button" onClick={playHard}>
        Hard
      </button>
      <Mastermind game={game} />
    </div>
  );
}

const COMPONENTS = { Minesweeper, Hangman, Mastermind, MinesweeperWindow, Session };

export const settle = () => act(() => vi.dynamicImportSettled());

/** JSON holds no function, so a stored `deal` is the answer that the host's function gives. */
export async function mount(name, { deal, ...props }) {
  const Component = COMPONENTS[name];
  render(<Component {...props} {...(deal && { deal: () => deal })} />);
  await settle();
}

const all = (selector) => [...document.querySelectorAll(selector)];
const dataOf = (selector, name) => all(selector).map(({ dataset }) => dataset[name]);

function rows() {
  const lines = [];
  for (const { dataset } of all('[role="gridcell"]')) {
    const before = (lines[dataset.y] ?? '').padEnd(dataset.x, '_');
    lines[dataset.y] = before + (SYMBOLS[dataset.state] ?? dataset.state);
  }
  return lines;
}

/** Whatever the page shows of its game. */
export function look() {
  const parts = {
    status: dataOf('[data-minado]', 'status').slice(0, 1),
    rows: rows(),
    start: all('[data-start]').map(({ dataset }) => `${dataset.x},${dataset.y}`),
    minesLeft: dataOf('[data-led="mines"]', 'value'),
    time: dataOf('[data-led="time"]', 'value'),
    word: all('[data-place]').map(({ dataset, textContent }) =>
      dataset.state === 'blank' ? '_' : textContent,
    ),
    hits: dataOf('[data-letter][data-state="hit"]', 'letter'),
    misses: dataOf('[data-letter][data-state="miss"]', 'letter'),
    points: dataOf('[data-points]', 'points'),
    turns: all('[data-guess]').map(({ dataset }) => `${dataset.guess}:${dataset.feedback}`),
    session: dataOf('[data-session]', 'session'),
  };
  return Object.fromEntries(
    Object.entries(parts)
      .filter(([, values]) => values.length > 0)
      .map(([name, values]) => [name, values.join(' ')]),
  );
}

const cell = (x, y) => document.querySelector(`[data-x="${x}"][data-y="${y}"]`);
const MOVES = {
  reveal: (x, y) => fireEvent.click(cell(x, y)),
  mark: (x, y) => fireEvent.contextMenu(cell(x, y)),
  letter: (letter) => fireEvent.click(document.querySelector(`[data-letter="${letter}"]`)),
  press: (name) => userEvent.click(screen.getByText(name, { selector: 'button' })),
  type(keys) {
    // Hangman has no text field until a word shows.
    act(() => (screen.queryByRole('textbox') ?? document.querySelector('[data-minado]')).focus());
    return userEvent.keyboard(keys);
  },
};

/** Makes moves such as `reveal 3 4`, a second apart on a clock that the test has stopped. */
export async function play(...moves) {
  for (const [type, ...words] of moves.map((move) => move.split(' '))) {
    vi.advanceTimersByTime(1000);
    await MOVES[type](...words);
    await settle();
  }
}

export async function openGameMenu() {
  await userEvent.click(screen.getByRole('menuitem', { name: 'Game' }));
  await settle();
  return screen.findByRole('menu');
}

/** jsdom lays nothing out, so this gives every element a size to scroll within. */
export function giveScrollSize(width, height) {
  vi.spyOn(Element.prototype, 'scrollWidth', 'get').mockReturnValue(width);
  vi.spyOn(Element.prototype, 'scrollHeight', 'get').mockReturnValue(height);
}
