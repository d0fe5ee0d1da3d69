import type { BoardView, Game } from '@minado/core';
import { useEffect } from 'react';
import { useLatest } from '../../ui/hooks.js';
import type { BestTime, BestTimes } from './bestTimes.js';

/** Long enough to see the sunglasses, and for a second tap not to land on the dialog. */
const DIALOG_DELAY_MS = 500;

/** Offers each fair win to the best times, and calls back for one that is a record. */
export function useRecord(
  game: BoardView & Partial<Pick<Game, 'meta'>>,
  bestTimes: BestTimes,
  onRecord: (time: BestTime) => void,
): void {
  const latest = useLatest({ bestTimes, onRecord });
  useEffect(
    () =>
      game.subscribe(({ move, state, previous }) => {
        const { status, level, assisted } = state;
        if (
          !move ||
          status !== 'won' ||
          previous.status === 'won' ||
          assisted ||
          level === 'custom'
        )
          return;
        const noGuess =
          (game.meta?.() as { noGuess?: unknown } | null | undefined)?.noGuess === true;
        const time = { level, noGuess, milliseconds: move.time, playedAt: Date.now(), player: '' };
        const delay = new Promise((resolve) => setTimeout(resolve, DIALOG_DELAY_MS));
        const add = async (): Promise<boolean> => latest.current.bestTimes.add(time);
        Promise.all([add(), delay]).then(
          ([isRecord]) => isRecord && latest.current.onRecord(time),
          console.error,
        );
      }),
    [game, latest],
  );
}
