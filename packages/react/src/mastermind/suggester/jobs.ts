import { type Position, suggest } from '@minado/core/mastermind';
import { type Answer, answerOf } from '../../common/jobAnswer.js';

export function runJob(position: Position): Answer {
  return answerOf(() => suggest(position));
}
