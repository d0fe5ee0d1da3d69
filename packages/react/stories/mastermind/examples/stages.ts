import {
  createMastermind,
  type MastermindGame,
  type MastermindOptions,
} from '@minado/core/mastermind';
import type { Stage } from '../../kit/staged.js';

export const CODE = '6127';
export const GUESSES = ['1234', '5617', '2167'];

export function stage(
  guesses: string[],
  options: MastermindOptions = {},
): Stage<MastermindGame, MastermindOptions> {
  return {
    create: createMastermind,
    options: { code: CODE, ...options },
    play(game) {
      for (const guess of guesses) game.guess(guess);
    },
  };
}
