import { saveReplay } from '@minado/core/replay';
import { act, fireEvent, render, screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { StrictMode } from 'react';
import { renderToString } from 'react-dom/server';
import { expect, test, vi } from 'vitest';
import { click, led, stateAt, status } from '../../testing/dom.js';
import { ReplayPlayer } from './index.js';

const at = (type, x, y, time) => ({ type, x, y, time });
const LOST = {
  layout: ['..*..', '.....'],
  start: { x: 0, y: 0 },
  moves: [
    at('reveal', 0, 0, 0),
    { type: 'pause', time: 500 },
    { type: 'resume', time: 500 },
    at('mark', 2, 1, 1000),
    at('chord', 1, 0, 4000),
  ],
};
const press = (name) => fireEvent.click(screen.getAllByRole('button', { name }).at(-1));
const board = () => document.querySelector('[data-minado="replay"]');
const shown = () => [status(board()), stateAt(1, 0), stateAt(2, 1)];

test('it steps and scrubs both ways, by button and by key, and cannot be played on', async () => {
  render(<ReplayPlayer replay={LOST} review={false} />, { wrapper: StrictMode });
  click(0, 0);
  expect(shown()).toEqual(['ready', 'covered', 'covered']);
  press('Next move');
  press('Next move');
  expect(shown()).toEqual(['playing', '1', 'flag']);
  const slider = screen.getByRole('slider', { name: 'Position' });
  expect(slider).toHaveAttribute('aria-valuetext', 'Move 2 of 3: mark column 3, row 2');

  slider.focus();
  await userEvent.keyboard('{ArrowRight}{ArrowRight}');
  expect([...shown(), led('time')]).toEqual(['lost', '1', 'wrong-flag', '005']);
  fireEvent.change(slider, { target: { value: 999 } });
  expect(shown()).toEqual(['playing', '1', 'covered']);
  press('Back to the start');
  expect(shown()).toEqual(['ready', 'covered', 'covered']);
});

test('it plays at the chosen speed, pauses, stops at the end and leaves no timer', () => {
  vi.useFakeTimers();
  const { unmount } = render(<ReplayPlayer replay={saveReplay(LOST)} review={false} autoPlay />);
  const wait = (ms) => act(() => vi.advanceTimersByTime(ms));
  wait(900);
  expect(shown()).toEqual(['playing', '1', 'covered']);
  press('Pause');
  wait(9000);
  expect(shown()).toEqual(['playing', '1', 'covered']);
  fireEvent.change(screen.getByRole('combobox', { name: 'Speed' }), { target: { value: 4 } });
  press('Play');
  wait(900);
  expect(status(board())).toBe('lost');
  press('Play');
  wait(100);
  expect(status(board())).toBe('playing');
  unmount();
  expect(vi.getTimerCount()).toBe(0);
});

test('the review explains the loss, and leads to the position before it', async () => {
  render(<ReplayPlayer replay={LOST} />, { wrapper: StrictMode });
  await screen.findByText(/could have been avoided/);
  press(/4.000.s.?Needless risk of 50%/);
  expect(shown()).toEqual(['playing', '1', 'flag']);
  expect(document.querySelector('.minado-stage').getAttribute('style')).toMatch(
    /--move-x: 1;.*--safer-x: 3;/,
  );
}, 30_000);

test('an equal replay keeps its place, and another starts over', () => {
  const { rerender } = render(<ReplayPlayer replay={LOST} review={false} />);
  press('Next move');
  rerender(<ReplayPlayer replay={structuredClone(LOST)} review={false} locale="pt-BR" />);
  expect(screen.getByRole('slider')).toHaveAttribute(
    'aria-valuetext',
    'Jogada 1 de 3: abrir coluna 1, linha 1',
  );
  rerender(<ReplayPlayer replay={{ ...LOST, moves: [] }} review={false} />);
  expect(status(board())).toBe('ready');
});

test('it renders on a server, and refuses a replay that cannot be played', () => {
  expect(renderToString(<ReplayPlayer replay={LOST} />)).toContain('Reviewing the game');
  expect(() =>
    renderToString(<ReplayPlayer replay={{ ...LOST, moves: [{ type: 'undo', time: 0 }] }} />),
  ).toThrow('Move 1 (undo)');
});
