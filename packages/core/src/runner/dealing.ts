import { MinadoError, quote } from '../common/errors.js';

interface DealSteps<Answer, Dealt> {
  /** Calls the host's `deal`. */
  ask(signal: AbortSignal): Answer | PromiseLike<Answer>;
  /** Checks the answer, and throws if it will not do. */
  read(answer: Answer): Dealt;
  use(dealt: Dealt): void;
  /** Tells the game's listeners that the deal is pending, or has failed. */
  publish(): void;
}

/** A game's calls to a host's `deal`, which may answer at once, answer later, or fail. */
export class Dealing {
  /** Why the latest deal failed, until the next try. */
  error: MinadoError | null = null;
  pending: AbortController | null = null;

  start<Answer, Dealt>({ ask, read, use, publish }: DealSteps<Answer, Dealt>): void {
    const controller = new AbortController();
    const settle = (outcome: Dealt | MinadoError): void => {
      if (controller.signal.aborted) return;
      this.pending = null;
      if (outcome instanceof MinadoError) {
        this.error = outcome;
        publish();
      } else {
        use(outcome);
      }
    };

    this.pending = controller;
    this.error = null;
    const outcome = attempt(() => ask(controller.signal), read);
    if (outcome instanceof Promise) {
      outcome.then(settle);
      publish();
    } else {
      settle(outcome);
    }
  }

  /** Forgets the latest failure, and drops an answer that is still to come. */
  cancel(): void {
    const { pending } = this;
    this.pending = null;
    this.error = null;
    pending?.abort();
  }
}

/** Failures are returned, never thrown or rejected. */
function attempt<Answer, Dealt>(
  ask: () => Answer | PromiseLike<Answer>,
  read: (answer: Answer) => Dealt,
): Dealt | MinadoError | Promise<Dealt | MinadoError> {
  try {
    const answer = ask();
    const isLater = typeof (answer as PromiseLike<Answer> | undefined)?.then === 'function';
    return isLater ? Promise.resolve(answer).then(read).catch(asDealError) : read(answer as Answer);
  } catch (error) {
    return asDealError(error);
  }
}

function asDealError(cause: unknown): MinadoError {
  if (cause instanceof MinadoError) return cause;
  const reason = (cause as Partial<Error> | undefined)?.message ?? quote(cause);
  return new MinadoError('deal-failed', `The game could not be dealt: ${reason}`, { cause });
}

/** A deal's `meta` as it will come back from a save. */
export function copyMeta(meta: unknown): unknown {
  const json = JSON.stringify(meta);
  return json && JSON.parse(json);
}
