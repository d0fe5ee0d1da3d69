import { checkChoice } from '../common/checks.js';
import { readAnswer } from '../runner/dealing.js';
import type { Rules } from '../runner/rules.js';
import { checkCode } from './codes.js';
import { drawCode } from './deal.js';
import type { Settings } from './options.js';
import { Round } from './round.js';
import type { DealResult, MastermindMove } from './types.js';

export function rulesOf({
  terms,
  fixed,
  deal,
}: Settings): Rules<MastermindMove, DealResult, Round> {
  return {
    takenWhileDealing: ['assist'],
    check(move) {
      checkChoice('move.type', move?.type, ['guess', 'assist', 'restart', 'retry']);
      if (move.type === 'assist') return { type: 'assist' };
      return { type: 'guess', guess: checkCode('invalid-guess', 'A guess', move.guess, terms) };
    },
    next: ({ dealt }, isRetry) =>
      isRetry ? new Round(terms, dealt, dealt !== null) : new Round(terms, fixed),
    deal(_move, seed, signal) {
      if (!deal) return { code: drawCode(terms, seed) };
      return readAnswer(deal({ ...terms, seed, signal }), 'code', ({ code }) => ({
        code: checkCode('deal-failed', "deal's code", code, terms),
      }));
    },
  };
}
