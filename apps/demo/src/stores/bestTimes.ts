import type { Level } from '@minado/core';
import * as v from 'valibot';
import { create } from 'zustand';
import { storedValue } from './storage.js';

const KEY = 'minado:best-times';

const entry = v.optional(
  v.object({
    milliseconds: v.pipe(v.number(), v.integer(), v.minValue(0)),
    /** Empty for a player who gave none. */
    name: v.string(),
  }),
);
const schema = v.object({
  beginner: entry,
  intermediate: entry,
  expert: entry,
  'beginner-no-guess': entry,
  'intermediate-no-guess': entry,
  'expert-no-guess': entry,
});

/** No-guess boards are easier to finish, so their times are kept apart. */
export type Category = Level | `${Level}-no-guess`;

type BestTimes = v.InferOutput<typeof schema>;

const stored = storedValue<BestTimes>(KEY, 1, schema, {});

export const useBestTimes = create<BestTimes>(() => stored.read());

addEventListener('storage', (event) => {
  if (event.key === KEY) useBestTimes.setState(stored.read(), true);
});

function update(change: (times: BestTimes) => BestTimes): void {
  useBestTimes.setState(stored.update(change), true);
}

/** Keeps a time if it is its category's best, and says whether it was. */
export function recordTime(category: Category, milliseconds: number, name: string): boolean {
  const beats = (times: BestTimes): boolean =>
    milliseconds < (times[category]?.milliseconds ?? Number.POSITIVE_INFINITY);
  if (!beats(stored.read())) return false;
  update((times) => (beats(times) ? { ...times, [category]: { milliseconds, name } } : times));
  return true;
}

/** Names a best time, unless another tab has beaten it meanwhile. */
export function signTime(category: Category, milliseconds: number, name: string): void {
  update((times) =>
    times[category]?.milliseconds === milliseconds
      ? { ...times, [category]: { milliseconds, name } }
      : times,
  );
}

export function resetBestTimes(): void {
  update(() => ({}));
}
