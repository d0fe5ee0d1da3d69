import type { BoardView, Point } from '@minado/core';
import { positionOf } from '@minado/core/solver';
import { createJobQueue } from '../../game/jobQueue.js';
import { refuses } from '../../game/view.js';
import type { InputOf, Job, JobName, OutputOf } from './jobs.js';
// Inline, because a worker in a file of its own would need set-up in each host's bundler.
import SolverWorker from './worker.js?worker&inline';

let holders = 0;

const queue = createJobQueue<Job>({
  createWorker: () => new SolverWorker(),
  loadJobs: () => import('./jobs.js'),
  isHeld: () => holders > 0,
  isSlow: (job) => job.name === 'dealNoGuess',
});

/** Keeps the worker between jobs, until the returned function is called. */
export function holdWorker(): () => void {
  holders++;
  return () => {
    holders--;
    queue.advance();
  };
}

/** Runs a job off the main thread if it can. Once `signal` aborts, the promise never settles. */
export function ask<Name extends JobName>(
  name: Name,
  input: InputOf<Name>,
  signal: AbortSignal,
): Promise<OutputOf<Name>> {
  return queue.run({ name, input }, signal);
}

/** Asks about what a game's player can see. An answer is help, and marks the game as assisted. */
export function help<Name extends Exclude<JobName, 'dealNoGuess'>>(
  name: Name,
  game: BoardView,
  signal: AbortSignal,
  use: (output: OutputOf<Name>) => void,
  about?: Point,
): Promise<void> | undefined {
  if (signal.aborted || refuses(game.getState(), 'assist')) return;
  return ask(name, { ...positionOf(game), about } as InputOf<Name>, signal).then((output) => {
    if (!signal.aborted) game.play?.({ type: 'assist' });
    // The host hears of the assistance, and may restart on the spot.
    if (!signal.aborted) use(output);
  });
}
