import type { Level } from '@minado/core';
import type { BestTimes, BestTime as ShownTime } from '@minado/react/window';
import { create } from 'zustand';
import type { StoredList } from '../storage/storedList.js';
import type { BestTime } from './bestTimes.js';

const useStored = create<{ items: readonly BestTime[] }>(() => ({ items: [] }));
const show = (items: readonly BestTime[]): void => useStored.setState({ items });

/** Only a dialog shows the times, so they and their database wait until it is about to open. */
export async function loadBestTimes(): Promise<StoredList<BestTime>> {
  const { bestTimes } = await import('./bestTimes.js');
  await bestTimes.watch(show);
  return bestTimes;
}

/** The history judges each win, since it also knows where the board came from. `record` gives its verdict on the last. */
export function useBestTimes(record: () => Promise<BestTime | undefined> | undefined): BestTimes {
  const { items } = useStored();
  const times = items.map(({ id, ...time }) => {
    const [level, noGuess] = id.split('-');
    return { ...time, level: level as Level, noGuess: noGuess !== undefined };
  });

  async function add({ player, playedAt }: ShownTime): Promise<boolean> {
    const listed = player ? items.find((time) => time.playedAt === playedAt) : undefined;
    const [time, list] = await Promise.all([listed ?? record(), loadBestTimes()]);
    if (time && player) void list.add([{ ...time, player }]);
    return time !== undefined;
  }
  return { times, add, clear: () => loadBestTimes().then((list) => list.clear()) };
}
