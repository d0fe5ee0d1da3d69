import { type ErrorCode, MinadoError } from '@minado/core';
import { reviewReplay } from '@minado/core/replay';
import { analyze, dealNoGuess, hint } from '@minado/core/solver';

const SOLVER = { analyze, dealNoGuess, hint, reviewReplay };

export type JobName = keyof typeof SOLVER;
export type InputOf<Name extends JobName> = Parameters<(typeof SOLVER)[Name]>[0];
export type OutputOf<Name extends JobName> = ReturnType<(typeof SOLVER)[Name]>;

export interface Job {
  readonly name: JobName;
  readonly input: InputOf<JobName>;
}

/** Plain data, since an error's class does not survive the trip from a worker. */
export type Answer = { output: unknown } | { message: string; code: ErrorCode | undefined };

export function runJob({ name, input }: Job): Answer {
  try {
    return { output: SOLVER[name](input as never) };
  } catch (error) {
    return error instanceof MinadoError
      ? { message: error.message, code: error.code }
      : { message: String(error), code: undefined };
  }
}
