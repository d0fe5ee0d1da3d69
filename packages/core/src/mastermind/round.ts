import type { Round as AnyRound } from '../runner/rules.js';
import type { GameStatus } from '../runner/view.js';
import { feedback } from './feedback.js';
import type { DealResult, MastermindMove, MastermindState, Terms, Turn } from './types.js';

export type Seen = Omit<MastermindState, 'error'>;

/** The play against one code. Its lists are replaced when they change, so states can share them. */
export class Round implements AnyRound<Seen, MastermindMove, DealResult> {
  dealt: DealResult | null;
  readonly givenMoves: readonly MastermindMove[];
  #turns: readonly Turn[] = Object.freeze([]);
  #placed: readonly (string | null)[];
  #status: GameStatus = 'ready';
  #assisted: boolean;
  readonly #terms: Terms;

  constructor(terms: Terms, dealt: DealResult | null, isSecondTry = false) {
    this.#terms = terms;
    this.dealt = dealt;
    this.#placed = Object.freeze(Array<null>(terms.digits).fill(null));
    this.#assisted = isSecondTry;
    this.givenMoves = isSecondTry ? [Object.freeze({ type: 'assist' })] : [];
  }

  get #isOver(): boolean {
    return this.#status === 'won' || this.#status === 'lost';
  }

  see(isDealing: boolean): Seen {
    const terms = this.#terms;
    const turns = this.#turns;
    const placed = this.#placed;
    const assisted = this.#assisted;
    return {
      status: isDealing ? 'dealing' : this.#status,
      ...terms,
      turns,
      attemptsLeft: terms.attempts - turns.length,
      placed,
      code: this.#isOver ? this.dealt!.code : null,
      assisted,
    };
  }

  needsSecret(move: MastermindMove): boolean {
    return move.type === 'guess' && !this.dealt;
  }

  setSecret(dealt: DealResult): void {
    this.dealt = dealt;
  }

  apply(move: MastermindMove): boolean {
    if (this.#isOver || (move.type === 'assist' && this.#assisted)) return false;
    if (move.type === 'assist') this.#assisted = true;
    else this.#answer(move.guess, this.dealt!.code);
    return true;
  }

  #answer(guess: string, code: string): void {
    const answer = feedback(code, guess, this.#terms.rule);
    this.#turns = Object.freeze([...this.#turns, Object.freeze({ guess, feedback: answer })]);
    if (typeof answer === 'string') {
      this.#placed = Object.freeze(
        this.#placed.map((digit, place) =>
          answer[place] === guess[place] ? guess[place]! : digit,
        ),
      );
    }
    if (guess === code) this.#status = 'won';
    else this.#status = this.#turns.length < this.#terms.attempts ? 'playing' : 'lost';
  }
}
