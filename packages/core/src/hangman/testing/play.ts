import { createHangman } from '../index.js';

export function started(secret, options = {}) {
  const game = createHangman({ secret, ...options });
  game.start();
  return game;
}

export function guessAll(game, letters) {
  for (const letter of letters) game.guess(letter);
}

export const patternOf = (game) =>
  game
    .getState()
    .pattern.map((place) => place ?? '_')
    .join('');

/** The error that a call throws. */
export function errorOf(call) {
  try {
    call();
  } catch (error) {
    return error;
  }
  throw new Error('Nothing was thrown.');
}

/** A different word of plain letters for each number. */
export const nthWord = (n) =>
  `PA${[...n.toString(26)].map((digit) => String.fromCharCode(65 + Number.parseInt(digit, 26))).join('')}`;
