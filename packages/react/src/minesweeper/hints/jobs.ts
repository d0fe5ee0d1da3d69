import type { Point } from '@minado/core';
import { reviewReplay } from '@minado/core/replay';
import { analyze, dealNoGuess, type Hint, hint, type Position } from '@minado/core/solver';
import { type Answer, answerOf } from '../../game/jobAnswer.js';

const SOLVER = {
  analyze,
  dealNoGuess,
  reviewReplay,
  hint: (question: Position & { about?: Point | undefined }): Hint | null =>
    hint(question, question),
};

export type JobName = keyof typeof SOLVER;
export type InputOf<Name extends JobName> = Parameters<(typeof SOLVER)[Name]>[0];
export type OutputOf<Name extends JobName> = ReturnType<(typeof SOLVER)[Name]>;

export interface Job {
  readonly name: JobName;
  readonly input: InputOf<JobName>;
}

export function runJob({ name, input }: Job): Answer {
  return answerOf(() => SOLVER[name](input as never));
}
