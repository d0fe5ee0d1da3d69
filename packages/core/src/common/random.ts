import { invalid } from './errors.js';

/** Names a sequence of random choices. `7` and `'7'` are the same seed. */
export type Seed = string | number;

/** Draws a whole number from 0 to `bound - 1`, each as likely as the others. */
export type Random = (bound: number) => number;

const UINT32_COUNT = 2 ** 32;
const WARM_UP_ROUNDS = 16;

/**
 * The SFC32 generator, with the seed's text stirred into its state. Seeded deals are a public
 * promise, so the numbers that this yields must never change.
 */
export function createRandom(seed: Seed): Random {
  // A typed array keeps the words unboxed; closure variables would allocate on every draw.
  const state = Int32Array.of(0x6d696e61, 0x646f2121, 0x9e3779b9, 1);

  function next(): number {
    const a = state[0]!;
    const b = state[1]!;
    const c = state[2]!;
    const result = (a + b + state[3]!++) | 0;
    state[0] = b ^ (b >>> 9);
    state[1] = c + (c << 3);
    state[2] = ((c << 21) | (c >>> 11)) + result;
    return result >>> 0;
  }

  const text = String(seed);
  for (let i = 0; i < text.length; i++) {
    state[0]! ^= Math.imul(text.charCodeAt(i) + 1, 0x85ebca6b);
    next();
    next();
  }
  for (let i = 0; i < WARM_UP_ROUNDS; i++) next();

  return (bound: number): number => {
    // Draws past the last whole bucket would favour some results, so they are drawn again.
    const bucket = Math.floor(UINT32_COUNT / bound);
    let drawn: number;
    do drawn = Math.floor(next() / bucket);
    while (drawn >= bound);
    return drawn;
  };
}

/** The seed of a sequence's game number `index`; the first is the seed itself. */
export function nthSeed(seed: Seed, index: number): Seed {
  return index === 0 ? seed : `${seed}/${index}`;
}

/** Checks a caller's seed, or makes one up when there is none. */
export function resolveSeed(seed: Seed | undefined): Seed {
  if (seed === undefined) return `${Math.random()}${Math.random()}`;
  if (typeof seed === 'string' || Number.isFinite(seed)) return seed;
  throw invalid('invalid-option', 'seed', 'a string or a finite number', seed);
}
