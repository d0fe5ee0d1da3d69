import { act, fireEvent } from '@testing-library/react';
import { vi } from 'vitest';

/** Waits for the parts that load on first use. */
export const loaded = () => act(() => vi.dynamicImportSettled());

export const cell = (x, y, scope = document) =>
  scope.querySelector(`[data-x="${x}"][data-y="${y}"]`);
export const stateAt = (x, y, scope = document) => cell(x, y, scope).dataset.state;
export const status = (scope = document) => scope.querySelector('[data-minado]').dataset.status;
export const mood = () => document.querySelector('[data-face]').dataset.face;
export const led = (kind) => document.querySelector(`[data-led="${kind}"]`).textContent;
export const sunkCount = () => document.querySelectorAll('[role="gridcell"][data-pressed]').length;
export const movesOf = (game) => game.moves().map(({ type, x, y }) => `${type} ${x},${y}`);

export function click(x, y, scope = document) {
  fireEvent.pointerDown(cell(x, y, scope), { button: 0, buttons: 1 });
  fireEvent.pointerUp(cell(x, y, scope), { button: 0, buttons: 0 });
  fireEvent.click(cell(x, y, scope), { detail: 1 });
}

export function setPageHidden(hidden) {
  const value = hidden ? 'hidden' : 'visible';
  Object.defineProperty(document, 'visibilityState', { value, configurable: true });
  fireEvent(document, new Event('visibilitychange'));
}
