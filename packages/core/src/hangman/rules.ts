import { checkChoice } from '../common/checks.js';
import { readAnswer } from '../runner/dealing.js';
import type { Rules } from '../runner/rules.js';
import { alphabetFor } from './alphabets.js';
import { dealFrom } from './deal.js';
import { checkGuess } from './letters.js';
import type { Settings } from './options.js';
import { Round } from './round.js';
import { checkSecret, type Dealt } from './secret.js';
import type { HangmanMove } from './types.js';
import { loadWords } from './wordList.js';

export function rulesOf(settings: Settings): Rules<HangmanMove, Dealt, Round> {
  const { level, terms, deal, ownAlphabet } = settings;
  const cut = (dealt: Dealt): Dealt =>
    typeof terms.length === 'number'
      ? { ...dealt, secret: Object.freeze(dealt.secret.slice(0, terms.length)) }
      : dealt;
  return {
    takenWhileDealing: [],
    check(move, round) {
      checkChoice('move.type', move?.type, ['start', 'guess', 'next', 'stop', 'restart', 'retry']);
      if (move.type !== 'guess') return { type: move.type };
      return { type: 'guess', letter: checkGuess(move.letter, round.dealt?.alphabet ?? []) };
    },
    // A fixed secret comes again in any case.
    next({ dealt }, isRetry) {
      const isKept = isRetry && dealt && !settings.source().secret;
      return new Round(settings, isKept ? { ...dealt, isKnown: true } : null);
    },
    deal(_move, seed, signal) {
      const { language, alphabet, words, secret } = settings.source();
      const choice = { level, length: terms.length, seed };
      if (secret) return cut({ secret, language, alphabet });
      if (deal) {
        const request = {
          level,
          language,
          seed,
          signal,
          ...(terms.length && { length: terms.length }),
        };
        return readAnswer(deal(request), 'secret', (answer) =>
          cut(checkSecret(answer.secret, language, ownAlphabet)),
        );
      }
      if (words)
        return { secret: dealFrom(words, alphabet, choice), language, alphabet, isKnown: true };
      return loadWords(language).then((list) => {
        const keys = alphabetFor(list, language, ownAlphabet);
        return { secret: dealFrom(list, keys, choice), language, alphabet: keys };
      });
    },
  };
}
