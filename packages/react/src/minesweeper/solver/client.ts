import { type Game, MinadoError } from '@minado/core';
import { positionOf } from '@minado/core/solver';
import type { Answer, InputOf, Job, JobName, OutputOf } from './jobs.js';
import { lease } from './lease.js';
// Inline, because a worker in a file of its own would need set-up in each host's bundler.
import SolverWorker from './worker.js?worker&inline';

interface Request {
  readonly job: Job;
  readonly signal: AbortSignal;
  settle(answer: Answer): void;
}

// One job runs at a time, so that those still waiting can be dropped when they go stale.
let running: Request | undefined;
let waiting: Request[] = [];
let worker: Worker | undefined;
let hasNoWorkers = false;

function stopWorker(): void {
  worker?.terminate();
  worker = undefined;
}

function advance(): void {
  waiting = waiting.filter((request) => !request.signal.aborted);
  // A worker that someone holds finishes a stale job sooner than a new one starts, unless it deals.
  if (running?.signal.aborted && (lease.holders === 0 || running.job.name === 'dealNoGuess')) {
    stopWorker();
    running = undefined;
  }
  if (running) return;
  running = waiting.shift();
  if (running) start(running);
  else if (lease.holders === 0) stopWorker();
}

function finish(request: Request, answer: Answer): void {
  if (request !== running) return;
  running = undefined;
  if (!request.signal.aborted) request.settle(answer);
  advance();
}

function start(request: Request): void {
  const runOnMainThread = (): void => {
    hasNoWorkers = true;
    stopWorker();
    import('./jobs.js').then(
      ({ runJob }) => request === running && finish(request, runJob(request.job)),
      (error) => finish(request, { message: String(error), code: undefined }),
    );
  };
  if (hasNoWorkers) {
    runOnMainThread();
    return;
  }

  try {
    worker ??= new SolverWorker();
    worker.onmessage = (event: MessageEvent<Answer>) => finish(request, event.data);
    // A content security policy refuses a worker with this event, and not with a throw.
    worker.onerror = (event) => {
      event.preventDefault();
      runOnMainThread();
    };
    worker.postMessage(request.job);
  } catch {
    runOnMainThread();
  }
}

/** Runs a job off the main thread if it can. Once `signal` aborts, the promise never settles. */
export function ask<Name extends JobName>(
  name: Name,
  input: InputOf<Name>,
  signal: AbortSignal,
): Promise<OutputOf<Name>> {
  lease.onRelease = advance;
  signal.addEventListener('abort', advance);
  return new Promise((resolve, reject) => {
    const settle = (answer: Answer): void => {
      if ('output' in answer) resolve(answer.output as OutputOf<Name>);
      else
        reject(
          answer.code ? new MinadoError(answer.code, answer.message) : new Error(answer.message),
        );
    };
    waiting.push({ job: { name, input }, signal, settle });
    advance();
  });
}

/** Asks about what a game's player can see. An answer is help, and marks the game as assisted. */
export function help<Name extends Exclude<JobName, 'dealNoGuess'>>(
  name: Name,
  game: Game,
  signal: AbortSignal,
  use: (output: OutputOf<Name>) => void,
): Promise<void> | undefined {
  if (signal.aborted) return;
  return ask(name, positionOf(game) as InputOf<Name>, signal).then((output) => {
    if (!signal.aborted) game.assist();
    // The host hears of the assistance, and may restart on the spot.
    if (!signal.aborted) use(output);
  });
}
