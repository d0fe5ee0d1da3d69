import { renderToString } from 'react-dom/server';
import { ServerStyleSheet } from 'styled-components';
import { expect, test } from 'vitest';
import { Hangman } from '../hangman/index.js';
import { Mastermind } from '../mastermind/index.js';
import { MinesweeperWindow } from '../minesweeper/window/index.js';

// The jsdom of Jest 29 drops a whole stylesheet, with the host's own rules, at any other.
test('the games use only at-rules that an old jsdom can read', () => {
  const sheet = new ServerStyleSheet();
  for (const Game of [MinesweeperWindow, Hangman, Mastermind])
    renderToString(sheet.collectStyles(<Game />));
  const used = new Set(sheet.instance.toString().match(/@[\w-]+/g));
  expect([...used].sort()).toEqual(['@keyframes', '@media']);
});
