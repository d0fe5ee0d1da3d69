import type { BoardView } from '@minado/core';
import type { Hint } from '@minado/core/solver';
import { useEffect, useSyncExternalStore } from 'react';
import { storePerGame } from '../../game/identity.js';

export interface HintState {
  /** `ready` with no `hint` means that the game has not begun, so any cell will do. */
  readonly status: 'idle' | 'thinking' | 'ready' | 'failed';
  readonly hint: Hint | null;
  /** Whether the hint answers `explain`. */
  readonly isAboutCell?: boolean;
}

export const IDLE: HintState = { status: 'idle', hint: null };
export const hintOf = storePerGame(IDLE);

export function useHintState(game: BoardView): HintState {
  const { subscribe, get, set } = hintOf(game);
  useEffect(() => () => set(IDLE), [set]);
  return useSyncExternalStore(subscribe, get, () => IDLE);
}
