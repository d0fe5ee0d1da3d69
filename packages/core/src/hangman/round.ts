import type { Round as AnyRound } from '../runner/rules.js';
import type { GameStatus } from '../runner/view.js';
import { followsPreset } from './deal.js';
import { guessLetter, NO_MATCH, nextWord, startMatch } from './match.js';
import type { Settings } from './options.js';
import type { Dealt } from './secret.js';
import type { HangmanMove, HangmanState } from './types.js';

export type Seen = Omit<HangmanState, 'error'>;

/** One match: which moves count when. */
export class Round implements AnyRound<Seen, HangmanMove, Dealt> {
  dealt: Dealt | null = null;
  #match = NO_MATCH;
  #standard: boolean;
  readonly #settings: Settings;

  constructor(settings: Settings, dealt: Dealt | null) {
    const { secret, level, words, deal } = settings;
    this.#settings = settings;
    this.#standard = secret ? followsPreset(secret, level) : deal !== null || words === null;
    if (dealt) this.setSecret(dealt);
  }

  get #status(): GameStatus {
    const { wordNumber, ending } = this.#match;
    if (!ending) return wordNumber > 0 ? 'playing' : 'ready';
    return ending === 'hanged' ? 'lost' : 'won';
  }

  see(isDealing: boolean): Seen {
    return {
      status: isDealing ? 'dealing' : this.#status,
      level: this.#settings.level,
      language: this.dealt?.language ?? this.#settings.language(),
      standard: this.#standard,
      ...this.#match,
    };
  }

  needsSecret(move: HangmanMove): boolean {
    return move.type === 'start' && !this.dealt;
  }

  setSecret(dealt: Dealt): void {
    this.dealt = dealt;
    this.#standard = !dealt.isKnown && followsPreset(dealt.secret, this.#settings.level);
  }

  apply(move: HangmanMove): boolean {
    const match = this.#match;
    const dealt = this.dealt;
    const status = this.#status;
    if (!dealt || status !== (move.type === 'start' ? 'ready' : 'playing')) return false;
    if (move.type === 'guess') {
      if (match.solved) return false;
      this.#match = guessLetter(match, dealt.secret[match.wordNumber - 1]!.word, move.letter);
      // Repeats stay out of the log, so a key that is held down cannot swell a save.
      return this.#match.lastGuess?.outcome !== 'repeat';
    }
    if (move.type === 'start') this.#match = startMatch(dealt.secret);
    else if (!match.solved) return false;
    else if (move.type === 'next') this.#match = nextWord(match, dealt.secret);
    else this.#match = { ...match, ending: 'stopped' };
    return true;
  }
}
