import type { Point } from '@minado/core';
import { reviewReplay } from '@minado/core/replay';
import {
  analyze,
  dealNoGuess,
  forgiveGuess,
  type Hint,
  hint,
  type Position,
} from '@minado/core/solver';
import { type Answer, answerOf } from '../../game/jobAnswer.js';

/** For a player who cannot flag, it takes each mine that it finds as flagged, and goes on. */
function nextStep(
  question: Position & { about?: Point | undefined; canFlag: boolean },
): Hint | null {
  const step = hint(question, question);
  if (step?.action !== 'flag' || question.canFlag || question.about) return step;
  return nextStep({ ...question, flags: [...(question.flags ?? []), step] });
}

const SOLVER = { analyze, dealNoGuess, forgiveGuess, reviewReplay, hint: nextStep };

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
