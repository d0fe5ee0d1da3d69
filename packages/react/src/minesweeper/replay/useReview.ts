import type { MoveReview, Replay } from '@minado/core/replay';
import { useEffect, useState } from 'react';
import { loadSolver } from '../hints/loading.js';

export type Review = readonly MoveReview[] | 'pending' | 'failed';

/** The solver's review of a replay, worked out off the main thread. */
export function useReview(replay: Replay, enabled: boolean): Review {
  const [review, setReview] = useState<Review>('pending');
  useEffect(() => {
    if (!enabled) return;
    const controller = new AbortController();
    loadSolver()
      .then(({ ask }) => ask('reviewReplay', replay, controller.signal))
      .then(setReview, (error) => {
        console.error(error);
        setReview('failed');
      });
    return () => controller.abort();
  }, [replay, enabled]);
  return enabled ? review : 'pending';
}

export function reviewOfMove(review: Review, index: number): MoveReview | undefined {
  return typeof review === 'string' ? undefined : review.find((move) => move.index === index);
}
