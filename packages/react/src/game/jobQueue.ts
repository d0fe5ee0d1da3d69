import { MinadoError } from '@minado/core';
import type { Answer } from './jobAnswer.js';

interface QueueSetup<Job> {
  /** Starts a worker that replies to each job with an `Answer`. */
  createWorker(): Worker;
  /** Loads the worker's code into the page, for where workers are missing or forbidden. */
  loadJobs(): Promise<{ runJob(job: Job): Answer }>;
  /** Whether the worker is wanted between jobs. Default: it stops as soon as it is idle. */
  isHeld?(): boolean;
  /** Whether a job can outlast the start of a new worker, and so is never left to finish stale. */
  isSlow?(job: Job): boolean;
}

export interface JobQueue<Job> {
  /** Runs a job off the main thread if it can. Once `signal` aborts, the promise never settles. */
  run<Output>(job: Job, signal: AbortSignal): Promise<Output>;
  /** Looks again at what is needed. Call it when `isHeld` may have turned false. */
  advance(): void;
}

interface Request<Job> {
  readonly job: Job;
  readonly signal: AbortSignal;
  settle(answer: Answer): void;
}

/** One worker, and one job at a time, so that those still waiting can be dropped when stale. */
export function createJobQueue<Job>(setup: QueueSetup<Job>): JobQueue<Job> {
  const { createWorker, loadJobs, isHeld = () => false, isSlow = () => false } = setup;
  let running: Request<Job> | undefined;
  let waiting: Request<Job>[] = [];
  let worker: Worker | undefined;
  let hasNoWorkers = false;

  function stopWorker(): void {
    worker?.terminate();
    worker = undefined;
  }

  function advance(): void {
    waiting = waiting.filter((request) => !request.signal.aborted);
    if (running?.signal.aborted && (!isHeld() || isSlow(running.job))) {
      stopWorker();
      running = undefined;
    }
    if (running) return;
    running = waiting.shift();
    if (running) start(running);
    else if (!isHeld()) stopWorker();
  }

  function finish(request: Request<Job>, answer: Answer): void {
    if (request !== running) return;
    running = undefined;
    if (!request.signal.aborted) request.settle(answer);
    advance();
  }

  function start(request: Request<Job>): void {
    const runOnMainThread = (): void => {
      hasNoWorkers = true;
      stopWorker();
      loadJobs().then(
        ({ runJob }) => request === running && finish(request, runJob(request.job)),
        (error) => finish(request, { message: String(error), code: undefined }),
      );
    };
    if (hasNoWorkers) {
      runOnMainThread();
      return;
    }

    try {
      worker ??= createWorker();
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

  function run<Output>(job: Job, signal: AbortSignal): Promise<Output> {
    signal.addEventListener('abort', advance);
    return new Promise((resolve, reject) => {
      const settle = (answer: Answer): void => {
        if ('output' in answer) resolve(answer.output as Output);
        else if (answer.code) reject(new MinadoError(answer.code, answer.message));
        else reject(new Error(answer.message));
      };
      waiting.push({ job, signal, settle });
      advance();
    });
  }

  return { run, advance };
}
