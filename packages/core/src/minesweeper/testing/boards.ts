import { createGame } from '../game.js';

const SYMBOLS = {
  covered: '#',
  flag: 'F',
  question: '?',
  mine: '*',
  exploded: 'X',
  'wrong-flag': '!',
};

/** A game on a fixed board, written as rows joined by `/`. */
export const gameOn = (rows, options = {}) => createGame({ layout: rows.split('/'), ...options });

export function cellsOf(game) {
  const { width, height } = game.getState();
  return Array.from({ length: width * height }, (_, i) =>
    game.cellAt(i % width, Math.floor(i / width)),
  );
}

/** What the player sees, one character a cell, as rows joined by `/`. */
export function picture(game) {
  const text = cellsOf(game)
    .map((state) => SYMBOLS[state] ?? state)
    .join('');
  return text.match(new RegExp(`.{${game.getState().width}}`, 'g')).join('/');
}

export function manualClock() {
  const clock = { time: 1_000_000, now: () => clock.time };
  return clock;
}

export function thrownBy(action) {
  try {
    action();
  } catch (error) {
    return error;
  }
  throw new Error('Nothing was thrown.');
}

const withOpposites = (steps) =>
  steps.flatMap(([dx, dy]) => [
    [dx, dy],
    [0 - dx, 0 - dy],
  ]);
export const KNIGHT = withOpposites([
  [1, 2],
  [2, 1],
  [1, -2],
  [2, -1],
]);
export const CROSS = withOpposites([
  [1, 0],
  [0, 1],
]);
export const FAR = withOpposites([
  [1, 0],
  [0, 1],
  [3, -2],
  [0, 3],
]);
