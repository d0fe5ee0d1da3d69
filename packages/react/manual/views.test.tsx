import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { fireEvent, render, waitFor } from '@testing-library/react';
import { expect, test } from 'vitest';
import { cell, click, stateAt, status } from '../src/testing/dom.js';

test("the manual's whole view plays", async () => {
  const page = readFileSync('../../docs/views.md', 'utf8');
  const file = resolve('test-results/wholeView.tsx');
  mkdirSync('test-results', { recursive: true });
  writeFileSync(file, /## A whole view.*?```tsx\n(.*?)```/s.exec(page)[1]);
  const { default: App } = await import(file);

  render(<App />);
  fireEvent.contextMenu(cell(0, 0));
  click(4, 4);
  await waitFor(() => expect(stateAt(4, 4)).toMatch(/\d/));
  expect(stateAt(0, 0)).toBe('flag');
  fireEvent.click(document.querySelector('[data-face]'));
  await waitFor(() => expect([status(), stateAt(4, 4)]).toEqual(['ready', 'covered']));
});
