import { checkChoice } from '../common/checks.js';
import { readAnswer } from '../runner/dealing.js';
import type { Rules } from '../runner/rules.js';
import { dealFrom } from './deal.js';
import { checkLetter } from './match.js';
import type { Settings } from './options.js';
import { Round } from './round.js';
import { checkSecret, type Dealt } from './secret.js';
import type { HangmanMove } from './types.js';
import { loadWords } from './wordList.js';

export function rulesOf(settings: Settings): Rules<HangmanMove, Dealt, Round> {
  const { level, words, secret, deal } = settings;
  return {
    takenWhileDealing: [],
    check(move) {
      checkChoice('move.type', move?.type, ['start', 'guess', 'next', 'stop', 'restart', 'retry']);
      const { type } = move;
      return type === 'guess' ? { type, letter: checkLetter(move.letter) } : { type };
    },
    // A fixed secret comes again in any case.
    next: ({ dealt }, isRetry) =>
      new Round(settings, isRetry && dealt && !secret ? { ...dealt, isKnown: true } : null),
    deal(_move, seed, signal) {
      const language = settings.language();
      if (secret) return { secret, language };
      if (deal) {
        return readAnswer(deal({ level, language, seed, signal }), 'secret', (answer) => ({
          secret: checkSecret(answer.secret),
          language,
        }));
      }
      if (words) return { secret: dealFrom(words, level, seed), language, isKnown: true };
      return loadWords(language).then((list) => ({
        secret: dealFrom(list, level, seed),
        language,
      }));
    },
  };
}
