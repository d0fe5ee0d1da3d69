import type { MastermindState, Position, Suggestion } from '@minado/core/mastermind';
import { createJobQueue } from '../../game/jobQueue.js';
// Inline, because a worker in a file of its own would need set-up in each host's bundler.
import SuggesterWorker from './worker.js?worker&inline';

const queue = createJobQueue<Position>({
  createWorker: () => new SuggesterWorker(),
  loadJobs: () => import('./jobs.js'),
});

/** Once `signal` aborts, the promise never settles. */
export function askForSuggestion(state: MastermindState, signal: AbortSignal): Promise<Suggestion> {
  const { digits, colors, rule, turns, attemptsLeft } = state;
  return queue.run({ digits, colors, rule, turns, attemptsLeft }, signal);
}
