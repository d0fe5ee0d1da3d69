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
const schema = v.object({ beginner: entry, intermediate: entry, expert: entry });

type BestTimes = v.InferOutput<typeof schema>;

const stored = storedValue<BestTimes>(KEY, 1, schema, {});

export const useBestTimes = create<BestTimes>(() => stored.read());

addEventListener('storage', (event) => {
  if (event.key === KEY) useBestTimes.setState(stored.read(), true);
});

function update(change: (times: BestTimes) => BestTimes): void {
  useBestTimes.setState(stored.update(change), true);
}

/** Keeps a time if it is the level's best, and says whether it was. */
export function recordTime(level: Level, milliseconds: number, name: string): boolean {
  const beats = (times: BestTimes): boolean =>
    milliseconds < (times[level]?.milliseconds ?? Number.POSITIVE_INFINITY);
  if (!beats(stored.read())) return false;
  update((times) => (beats(times) ? { ...times, [level]: { milliseconds, name } } : times));
  return true;
}

/** Names a best time, unless another tab has beaten it meanwhile. */
export function signTime(level: Level, milliseconds: number, name: string): void {
  update((times) =>
    times[level]?.milliseconds === milliseconds
      ? { ...times, [level]: { milliseconds, name } }
      : times,
  );
}

export function resetBestTimes(): void {
  update(() => ({}));
}
