import type { Round as AnyRound } from '../runner/rules.js';
import type { GameStatus } from '../runner/view.js';
import { followsPreset } from './deal.js';
import { endMatch, guessLetter, nextWord, waitingMatch } from './match.js';
import type { Settings } from './options.js';
import { limits } from './presets.js';
import type { Dealt } from './secret.js';
import type { HangmanMove, HangmanState, MatchState } from './types.js';

export type Seen = Omit<HangmanState, 'error'>;

const NO_STOP = Object.freeze({ refuses: Object.freeze(['stop'] as const) });

/** One match: which moves count when. */
export class Round implements AnyRound<Seen, HangmanMove, Dealt> {
  dealt: Dealt | null = null;
  #match: MatchState;
  #hasStandardWords: boolean;
  readonly #settings: Settings;

  constructor(settings: Settings, dealt: Dealt | null) {
    const { secret, words, alphabet } = settings.source();
    this.#settings = settings;
    this.#match = waitingMatch(alphabet, settings.terms);
    this.#hasStandardWords = secret
      ? followsPreset({ secret, alphabet }, settings.level)
      : settings.deal !== null || words === null;
    if (dealt) this.setSecret(dealt);
  }

  get #status(): GameStatus {
    const { wordNumber, ending } = this.#match;
    if (!ending) return wordNumber > 0 ? 'playing' : 'ready';
    return ending === 'hanged' ? 'lost' : 'won';
  }

  see(isDealing: boolean): Seen {
    const { level, terms, source } = this.#settings;
    const isUsual = terms.misses === limits.misses && terms.length === null && !terms.playOn;
    return {
      status: isDealing ? 'dealing' : this.#status,
      level,
      language: (this.dealt ?? source()).language,
      standard: isUsual && this.#hasStandardWords,
      ...this.#match,
      ...(!terms.canStop && NO_STOP),
    };
  }

  needsSecret(move: HangmanMove): boolean {
    return move.type === 'start' && !this.dealt;
  }

  setSecret(dealt: Dealt): void {
    this.dealt = dealt;
    this.#match = waitingMatch(dealt.alphabet, this.#settings.terms);
    this.#hasStandardWords = !dealt.isKnown && followsPreset(dealt, this.#settings.level);
  }

  apply(move: HangmanMove): boolean {
    const [match, { terms }] = [this.#match, this.#settings];
    const { dealt } = this;
    if (!dealt || this.#status !== (move.type === 'start' ? 'ready' : 'playing')) return false;
    const isGuessing = match.wordNumber > 0 && match.answer === null;
    if (isGuessing !== (move.type === 'guess') || (move.type === 'stop' && !terms.canStop))
      return false;
    if (move.type === 'guess') {
      this.#match = guessLetter(
        match,
        dealt.secret[match.wordNumber - 1]!.word,
        move.letter,
        terms,
      );
      // Repeats stay out of the log, so a key that is held down cannot swell a save.
      return this.#match.lastGuess?.outcome !== 'repeat';
    }
    this.#match =
      move.type === 'stop' ? endMatch(match, 'stopped') : nextWord(match, dealt.secret, terms);
    return true;
  }
}
