import { createGame } from '@minado/core';
import { act, fireEvent, render, screen } from '@testing-library/react';
import { userEvent } from '@testing-library/user-event';
import { afterEach, expect, test, vi } from 'vitest';
import { Minesweeper } from '../index.js';
import { cell, click, led, loaded, stateAt } from '../testing/dom.js';
import { MinesweeperWindow } from './window/index.js';

const BOARD = { layout: ['*..*', '....'], position: ['.1..', '11..'] };
const dimmed = () =>
  [...document.querySelectorAll('[data-satisfied]')].map(({ dataset }) => dataset.x + dataset.y);

afterEach(() => {
  localStorage.clear();
  vi.useRealTimers();
  delete navigator.vibrate;
});

test.each([
  [true, 'flag'],
  [false, 'covered'],
])('with clickToFlag %s, a click on a number leaves its certain mine %s', async (isOn, state) => {
  render(<Minesweeper {...BOARD} clickToFlag={isOn} />);
  await loaded();
  click(1, 0);
  expect(stateAt(0, 0)).toBe('covered');
  click(0, 1);
  expect(stateAt(0, 0)).toBe(state);
});

test('a number is dimmed for as long as it has just its flags', async () => {
  const game = createGame({ ...BOARD, questionMarks: false });
  render(<Minesweeper game={game} dimSatisfied />);
  await loaded();
  const seen = [0, 2, 0].map((x) => {
    act(() => game.mark(x, 0));
    return dimmed();
  });
  expect(seen).toEqual([['10', '01', '11'], ['01'], ['10', '11']]);
});

test('a hidden clock runs, and shows at the end', () => {
  let now = 0;
  render(<Minesweeper game={createGame({ layout: BOARD.layout, now: () => now })} hideClock />);
  click(1, 0);
  expect(led('time')).not.toMatch(/\d/);
  now = 4500;
  click(0, 0);
  expect(led('time')).toBe('005');
});

test.each([
  [150, 150, 1],
  [900, 900, 1],
  [undefined, 400, 0],
])('a longPress of %s flags after %i ms, with %i vibrations', (longPress, time, vibrations) => {
  navigator.vibrate = vi.fn();
  render(<Minesweeper {...BOARD} longPress={longPress} />);
  vi.useFakeTimers();
  fireEvent.pointerDown(cell(0, 0), { pointerType: 'touch', isPrimary: true, buttons: 1 });
  act(() => vi.advanceTimersByTime(time - 1));
  expect(stateAt(0, 0)).toBe('covered');
  act(() => vi.advanceTimersByTime(1));
  expect([stateAt(0, 0), navigator.vibrate.mock.calls.length]).toEqual(['flag', vibrations]);
});

test("the window's keys work on a Russian layout, and a Latin layout keeps its own letters", () => {
  const game = createGame({ layout: BOARD.layout });
  render(<MinesweeperWindow game={game} />);
  click(1, 0);
  const after = (key, code, more) => {
    fireEvent.keyDown(cell(0, 0), { key, code, ...more });
    return game.moves().at(-1).type;
  };
  expect([
    after('а', 'KeyF'),
    after('я', 'KeyZ', { ctrlKey: true }),
    after('з', 'KeyP'),
    after('p', 'KeyR'),
    after('l', 'KeyP'),
  ]).toEqual(['mark', 'undo', 'pause', 'resume', 'resume']);
});

test("the window's options are kept under its storageKey", async () => {
  const { unmount } = render(<MinesweeperWindow storageKey="desk" />);
  await userEvent.click(screen.getByRole('menuitem', { name: 'Game' }));
  await userEvent.click(await screen.findByText('Options…'));
  expect(led('time')).toBe('000');
  await userEvent.click(await screen.findByLabelText('Hide the clock'));
  unmount();
  render(<MinesweeperWindow storageKey="desk" />);
  expect(led('time')).not.toMatch(/\d/);
});

test('the counter shows more than 999 mines', () => {
  render(<Minesweeper width={200} height={200} mines={6000} />);
  expect(led('mines')).toBe('6000');
});
