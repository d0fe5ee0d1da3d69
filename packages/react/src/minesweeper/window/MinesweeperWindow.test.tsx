import { createGame } from '@minado/core';
import { act, fireEvent, render, screen, waitFor, within } from '@testing-library/react';
import { userEvent } from '@testing-library/user-event';
import { StrictMode, useState } from 'react';
import { hydrateRoot } from 'react-dom/client';
import { renderToString } from 'react-dom/server';
import { beforeEach, expect, test, vi } from 'vitest';
import { Board, useMinesweeper } from '../../index.js';
import { cell, click, stateAt, status } from '../../testing/dom.js';
import { MinesweeperWindow } from './index.js';

const cellCount = () => document.querySelectorAll('[role="gridcell"]').length;
const press = (name) => userEvent.click(screen.getByText(name, { selector: 'button' }));

async function choose(menu, item) {
  await press(menu);
  await act(() => vi.dynamicImportSettled());
  await userEvent.click(within(document.querySelector('[role="menu"]')).getByText(item));
}

/** Mounts a window, and returns a way to win its game in a given time. */
function mount(props) {
  let game = null;
  const view = render(
    <MinesweeperWindow
      {...props}
      onStart={(_, started) => {
        game = started;
      }}
    />,
    { wrapper: StrictMode },
  );
  const win = (milliseconds) => {
    const clock = vi.spyOn(performance, 'now').mockReturnValue(1_000_000 + milliseconds);
    vi.spyOn(Math, 'random').mockReturnValue(0.25);
    click(0, 0);
    clock.mockReturnValue(1_000_000 + 2 * milliseconds);
    act(() => {
      for (const [y, row] of game.layout().entries())
        for (const { index } of row.matchAll(/\./g)) game.reveal(index, y);
    });
    vi.restoreAllMocks();
  };
  return { ...view, win };
}

beforeEach(() => localStorage.clear());

test('the level, the settings and the game last, and hydrate cleanly', async () => {
  const { unmount } = mount({ storageKey: 'desk' });
  await choose('Game', 'Intermediate');
  await choose('Game', 'No Guessing');
  click(5, 5);
  await waitFor(() => expect(status()).toBe('playing'));
  unmount();

  const element = <MinesweeperWindow storageKey="desk" />;
  const container = document.body.appendChild(document.createElement('div'));
  container.innerHTML = renderToString(element);
  const onRecoverableError = vi.fn();
  const root = await act(async () => hydrateRoot(container, element, { onRecoverableError }));
  expect([cellCount(), stateAt(5, 5), onRecoverableError.mock.calls]).toEqual([256, '0', []]);
  // Only a no-guess board has to be waited for.
  fireEvent.keyDown(cell(0, 0), { key: 'F2' });
  click(5, 5);
  expect(status()).toBe('dealing');
  act(() => root.unmount());
  container.remove();
});

test('with no key it stores nothing, and it asks before a game in play is given up', async () => {
  mount({ defaultSettings: { level: 'intermediate' } });
  click(0, 0);
  await choose('Game', 'Beginner');
  await press('Keep Playing');
  expect([status(), cellCount()]).toEqual(['playing', 256]);
  await choose('Game', 'Beginner');
  await press('Give Up');
  expect([status(), cellCount(), localStorage.length]).toEqual(['ready', 81, 0]);
});

test('a second window with the same key follows a change of level', async () => {
  const [first, second] = [
    mount({ storageKey: 'desk', defaultSettings: { level: 'intermediate' } }),
    mount({ storageKey: 'desk', defaultSettings: { level: 'intermediate' } }),
  ];
  await userEvent.click(within(first.container).getByText('Game'));
  await userEvent.click(await within(first.container).findByText('Beginner'));
  expect(second.container.querySelectorAll('[role="gridcell"]')).toHaveLength(81);
});

test('a best time takes a name, and one whose name is cleared can be named later', async () => {
  const { win } = mount({ storageKey: 'desk' });
  const row = () => screen.getByText('Beginner', { selector: 'th' }).parentElement.textContent;
  win(9000);
  expect(screen.getByLabelText('Results')).toHaveTextContent('Time9.000 s');
  await userEvent.type(await screen.findByLabelText('Your name'), 'a;b{Enter}');
  expect(screen.getByRole('alert')).toHaveTextContent('no semicolon');
  await userEvent.keyboard('{Backspace}{Backspace}na{Enter}');
  expect(row()).toBe('Beginner9.000\u00a0sana');
  await press('OK');

  await choose('Game', 'New');
  win(9500);
  await choose('Game', 'New');
  win(8000);
  const field = await screen.findByLabelText('Your name');
  expect([field.value, field.closest('form').textContent]).toEqual([
    'ana',
    expect.stringContaining('8.000'),
  ]);
  await userEvent.clear(field);
  await press('OK');
  expect(row()).toBe('Beginner8.000\u00a0sAnonymous…');
  await press('Anonymous…');
  await userEvent.clear(screen.getByLabelText('Your name'));
  await userEvent.type(screen.getByLabelText('Your name'), 'Cy{Enter}');
  expect(row()).toBe('Beginner8.000\u00a0sCy');
});

test('version 1 of the settings and best times opens whole', async () => {
  localStorage.setItem(
    'desk:settings',
    '{"version":1,"data":{"level":"custom","custom":{"width":5,"height":4,"mines":3,"topology":"hex"}}}',
  );
  localStorage.setItem(
    'desk:best-times',
    '{"version":1,"data":[{"level":"expert","noGuess":true,"milliseconds":61500,"playedAt":1,"player":"<b>Zoë</b>"}]}',
  );
  mount({ storageKey: 'desk', locale: 'pt-BR' });
  await choose('Jogo', 'Melhores tempos…');
  expect([cellCount(), screen.getByText('<b>Zoë</b>').closest('tr').textContent]).toEqual([
    20,
    'Especialista (sem chute)61,500\u00a0s<b>Zoë</b>',
  ]);
});

test('damaged settings and best times are set aside', () => {
  localStorage.setItem('desk:settings', '{"version":1,"data":{"level":"heroic"}}');
  localStorage.setItem('desk:best-times', '{"version":1,"data":[null]}');
  mount({ storageKey: 'desk' });
  expect([cellCount(), Object.keys(localStorage).sort()]).toEqual([
    81,
    ['desk:best-times:unreadable:1', 'desk:settings:unreadable:1'],
  ]);
});

test('a host can own the game and the best times, add items, and drop the title bar', async () => {
  const [add, onSelect] = [vi.fn(() => false), vi.fn()];
  let game = null;
  function Host() {
    const [options, setOptions] = useState({ level: 'intermediate' });
    game = useMinesweeper(options);
    const helpMenu = [{ id: 'about', label: 'About', shortcut: 'F1', onSelect }];
    return (
      <MinesweeperWindow
        {...{ game, helpMenu }}
        onNewGame={setOptions}
        bestTimes={{ times: [], add, clear() {} }}
        titleBar={false}
      />
    );
  }
  render(<Host />);
  expect(document.querySelector('[role="heading"]')).toBeNull();
  await choose('Game', 'Beginner');
  await choose('Help', 'About');
  await userEvent.keyboard('{F1}');
  expect([cellCount(), onSelect.mock.calls.length]).toEqual([81, 2]);
  act(() => {
    game.reveal(0, 0);
    for (const [y, row] of game.layout().entries())
      for (const { index } of row.matchAll(/\./g)) game.reveal(index, y);
  });
  expect(add.mock.calls).toMatchObject([[{ level: 'beginner', noGuess: false, player: '' }]]);
});

test('a setting that the host owns chooses the game', () => {
  const { rerender } = render(<MinesweeperWindow settings={{ level: 'beginner' }} />);
  rerender(<MinesweeperWindow settings={{ level: 'intermediate' }} />);
  expect(cellCount()).toBe(256);
});

test('the solver stops for a new game, for Escape and for its button', async () => {
  mount({ defaultSettings: { level: 'intermediate' } });
  const stops = [
    () => userEvent.click(screen.getByLabelText('New game')),
    () => userEvent.keyboard('{Escape}'),
    () => press('Stop the Solver'),
  ];
  for (const stop of stops) {
    await choose('Help', 'Watch the Solver Play');
    expect(screen.getByText('Stop the Solver')).toBeInTheDocument();
    await stop();
    expect(screen.queryByText('Stop the Solver')).toBeNull();
  }
});

test('a view with no `play` is drawn, and takes no move', () => {
  const { getState, cellAt, neighbours, elapsed, subscribe, reveal } = createGame({
    layout: ['*..', '..*'],
  });
  render(<Board game={{ getState, cellAt, neighbours, elapsed, subscribe }} />);
  click(0, 1);
  act(() => reveal(1, 0));
  expect([stateAt(0, 1), stateAt(1, 0)]).toEqual(['covered', '2']);
});
