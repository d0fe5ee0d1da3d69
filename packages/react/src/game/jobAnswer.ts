import { type ErrorCode, MinadoError } from '@minado/core';

/** Plain data, since an error's class does not survive the trip from a worker. */
export type Answer = { output: unknown } | { message: string; code: ErrorCode | undefined };

export function answerOf(work: () => unknown): Answer {
  try {
    return { output: work() };
  } catch (error) {
    return error instanceof MinadoError
      ? { message: error.message, code: error.code }
      : { message: String(error), code: undefined };
  }
}
