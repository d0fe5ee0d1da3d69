import { type Level, presets } from '@minado/core';
import type { StorageOptions } from '../../game/keeping/storage.js';
import { useStoredValue } from '../../game/keeping/useStoredValue.js';

/** The fastest fair win on a level. No-guess boards are easier, and so have times of their own. */
export interface BestTime {
  readonly level: Level;
  readonly noGuess: boolean;
  readonly milliseconds: number;
  /** When it was won, in milliseconds since 1970. */
  readonly playedAt: number;
  /** Empty for a player who gave no name. */
  readonly player: string;
}

/** Where the window's best times are kept. */
export interface BestTimes {
  /** At most one time for each level and kind of board. */
  readonly times: readonly BestTime[];
  /**
   * Gets each win without help on one of the three levels, with no name, and answers whether it is a
   * record. If the player then gives a name, it gets the same time again with that `player`.
   */
  add(time: BestTime): boolean | PromiseLike<boolean>;
  /** Erases them all. */
  clear(): void;
}

const VERSION = 1;

function parseTimes(data: unknown): readonly BestTime[] {
  const isTime = ({ level, milliseconds, player }: BestTime): boolean =>
    Object.hasOwn(presets, level) && Number.isFinite(milliseconds) && typeof player === 'string';
  if (Array.isArray(data) && data.every(isTime)) return data;
  throw new Error('It is not a list of best times.');
}

export function useOwnBestTimes(options: StorageOptions): BestTimes {
  const storageKey = options.storageKey && `${options.storageKey}:best-times`;
  const [times, stored] = useStoredValue({ ...options, storageKey }, VERSION, parseTimes, []);
  return {
    times,
    add(time) {
      const all = stored.read();
      const best = all.find(
        ({ level, noGuess }) => level === time.level && noGuess === time.noGuess,
      );
      const isSigning = time.player !== '' && time.playedAt === best?.playedAt;
      if (best && best.milliseconds <= time.milliseconds && !isSigning) return false;
      stored.write([...all.filter((other) => other !== best), time]);
      return true;
    },
    clear: () => stored.write([]),
  };
}
