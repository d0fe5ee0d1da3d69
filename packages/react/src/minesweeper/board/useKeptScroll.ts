import type { BoardView } from '@minado/core';
import { type RefObject, useEffect } from 'react';
import type { StorageOptions } from '../../game/keeping/storage.js';
import { useGameState } from '../../game/useGameState.js';
import { useLatest } from '../../ui/hooks.js';
import { useLoaded } from '../../ui/useLoaded.js';

const loadKeptScroll = (): Promise<typeof import('./keptScroll.js')> => import('./keptScroll.js');

/** With a `storageKey`, a board that scrolls comes back as it was left. */
export function useKeptScroll(
  game: BoardView,
  root: RefObject<HTMLElement | null>,
  options: StorageOptions,
): void {
  const keeper = useLoaded(loadKeptScroll, options.storageKey !== undefined);
  const latest = useLatest({ game, options });
  const board = useGameState(
    game,
    ({ width, height }) => `${options.storageKey} ${width} ${height}`,
  );
  useEffect(() => {
    const scroller = board && root.current?.querySelector('.minado-scroller');
    return scroller
      ? keeper?.keepScroll(scroller, latest.current.game, latest.current.options)
      : undefined;
  }, [keeper, board, root, latest]);
}
