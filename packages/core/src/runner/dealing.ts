import { invalid, MinadoError, quote } from '../common/errors.js';

export function isPromise<T>(value: T | PromiseLike<T>): value is PromiseLike<T> {
  return typeof (value as Partial<PromiseLike<T>> | undefined)?.then === 'function';
}

export function asDealError(cause: unknown): MinadoError {
  if (cause instanceof MinadoError) return cause;
  const reason = (cause as Partial<Error> | undefined)?.message ?? quote(cause);
  return new MinadoError('deal-failed', `The game could not be dealt: ${reason}`, { cause });
}

/**
 * Reads what a host's `deal` answers, at once or later. `read` checks the field that holds the
 * secret, and `meta` is copied as it will come back from a save.
 */
export function readAnswer<Answer extends { meta?: unknown }, Secret>(
  answer: Answer | PromiseLike<Answer>,
  field: keyof Answer & string,
  read: (answer: Answer) => Secret,
): (Secret & { meta: unknown }) | Promise<Secret & { meta: unknown }> {
  const readNow = (given: Answer): Secret & { meta: unknown } => {
    if (given?.[field] === undefined)
      throw invalid('deal-failed', "deal's answer", `an object with a ${field}`, given);
    const json = JSON.stringify(given.meta);
    return { ...read(given), meta: json && JSON.parse(json) };
  };
  return isPromise(answer) ? Promise.resolve(answer).then(readNow) : readNow(answer);
}
