import { availableParallelism } from 'node:os';
import { Piscina } from 'piscina';
import type { Result } from '../database/tables.js';
import type { Review } from './referees/review.js';

let workers: Piscina<string, Review> | undefined;

function startWorkers(): Piscina<string, Review> {
  const extension = import.meta.url.endsWith('.ts') ? 'ts' : 'js';
  return new Piscina({
    filename: new URL(/* @vite-ignore */ `./reviewWorker.${extension}`, import.meta.url).href,
    execArgv: extension === 'ts' ? ['--import', 'tsx'] : [],
    minThreads: 1,
    // One core stays free for the requests.
    maxThreads: Math.max(1, Math.min(4, availableParallelism() - 1)),
    idleTimeout: 60_000,
  });
}

/**
 * What the solver's review changes in a result, if it is of a kind that has one. A review takes
 * milliseconds, and far longer for a tangled game, so it runs on another thread.
 */
export async function review(
  result: Pick<Result, 'game' | 'won' | 'record' | 'held_back'>,
): Promise<Pick<Result, 'record' | 'held_back' | 'reviewed'> | undefined> {
  if (result.game !== 'minesweeper' || !result.won) return undefined;
  workers ??= startWorkers();
  const { record, heldBack } = await workers.run(result.record);
  return { record, held_back: result.held_back ?? heldBack, reviewed: 1 };
}
