import { type Position, suggest } from '@minado/core/mastermind';
import { type Answer, answerOf } from '../../game/jobAnswer.js';

export function runJob(position: Position): Answer {
  return answerOf(() => suggest(position));
}
