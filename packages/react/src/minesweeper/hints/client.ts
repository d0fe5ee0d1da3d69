import type { BoardView, GameState, Point } from '@minado/core';
import { type Hint, positionOf } from '@minado/core/solver';
import { createJobQueue } from '../../game/jobQueue.js';
import { refuses } from '../../game/view.js';
import { hintOf } from './hintState.js';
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
  signal = new AbortController().signal,
): Promise<OutputOf<Name>> {
  return queue.run({ name, input }, signal);
}

/** Asks about what a game's player can see. An answer is help, and marks the game as assisted. */
export function help<Name extends Exclude<JobName, 'dealNoGuess' | 'forgiveGuess'>>(
  name: Name,
  game: BoardView,
  signal: AbortSignal,
  use: (output: OutputOf<Name>) => void,
  about?: Point,
): Promise<void> | undefined {
  if (signal.aborted || refuses(game.getState(), 'assist')) return;
  const canFlag = !refuses(game.getState(), 'mark');
  return ask(name, { ...positionOf(game), about, canFlag } as InputOf<Name>, signal).then(
    (output) => {
      if (!signal.aborted) game.play?.({ type: 'assist' });
      // The host hears of the assistance, and may restart on the spot.
      if (!signal.aborted) use(output);
    },
  );
}

/** Whether a game has numbers to reason from, and has not ended. */
export function isUnderWay({ status, position }: GameState): boolean {
  return status === 'playing' || (status === 'ready' && /\d/.test(String(position)));
}

/** Puts a hint in the game's store, unless the question is answered or dismissed meanwhile. */
export async function answerHint(game: BoardView, about?: Point): Promise<void> {
  const store = hintOf(game);
  const show = (hint: Hint | null): void =>
    store.set({ status: 'ready', hint, ...(about && { isAboutCell: true }) });
  if (!isUnderWay(game.getState())) return show(null);
  const controller = new AbortController();
  const unsubscribe = store.subscribe(() => {
    unsubscribe();
    controller.abort();
  });
  await help('hint', game, controller.signal, show, about);
}
