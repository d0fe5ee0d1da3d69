import { cleanup, fireEvent, render, screen } from '@testing-library/react';
import { userEvent } from '@testing-library/user-event';
import { afterEach, expect, test } from 'vitest';
import { Gate } from './Gate.js';

afterEach(cleanup);

function cell(x: number, y: number) {
  const found = document.querySelector<HTMLElement>(`[data-x="${x}"][data-y="${y}"]`);
  if (!found) throw new Error(`There is no cell at ${x}, ${y}.`);
  return found;
}

const isLocked = () => screen.getByText<HTMLButtonElement>('Continue').disabled;

test('a win opens the gate', async () => {
  render(<Gate layout={['.*.']} />);
  await userEvent.click(cell(0, 0));
  fireEvent.contextMenu(cell(1, 0));
  expect(cell(1, 0).dataset.state).toBe('flag');
  expect(isLocked()).toBe(true);

  await userEvent.click(cell(2, 0));
  expect(isLocked()).toBe(false);
});

test('a loss keeps it shut', async () => {
  render(<Gate layout={['.*.']} />);
  await userEvent.click(cell(1, 0));
  expect(cell(1, 0).dataset.state).toBe('exploded');
  expect(isLocked()).toBe(true);
});
