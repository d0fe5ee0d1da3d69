import { createRandom, type Seed } from '../common/random.js';
import { type MastermindOptions, resolveOptions } from './options.js';
import type { CodeSize } from './presets.js';

import type { DealResult } from './types.js';

/** Seeded deals are a public promise, so the code that this yields must never change. */
export function drawCode({ digits, colors }: CodeSize, seed: Seed): string {
  const random = createRandom(seed);
  return Array.from({ length: digits }, () => random(colors) + 1).join('');
}

/** Deals the code that a game with these options would, as JSON that is a fit answer for `deal`. */
export function dealMastermind(
  options: Pick<MastermindOptions, 'level' | 'digits' | 'colors' | 'seed'> = {},
): DealResult {
  const { terms, seed } = resolveOptions(options);
  return { code: drawCode(terms, seed) };
}
