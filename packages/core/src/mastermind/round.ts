import type { GameStatus } from '../runner/store.js';
import { feedback } from './feedback.js';
import type { Rules } from './rules.js';

import type { DealResult, MastermindMove, Turn } from './types.js';

/** The play against one code. Its lists are replaced when they change, so states can share them. */
export class Round {
  readonly log: MastermindMove[] = [];
  turns: readonly Turn[] = Object.freeze([]);
  placed: readonly (string | null)[];
  status: GameStatus = 'ready';
  assisted = false;
  dealt: DealResult | null;
  private readonly rules: Rules;

  constructor(rules: Rules, dealt: DealResult | null) {
    this.rules = rules;
    this.dealt = dealt;
    this.placed = Object.freeze(Array<null>(rules.digits).fill(null));
  }

  get isOver(): boolean {
    return this.status === 'won' || this.status === 'lost';
  }

  guess(guess: string, code: string): MastermindMove {
    const answer = feedback(code, guess, this.rules.rule);
    this.turns = Object.freeze([...this.turns, Object.freeze({ guess, feedback: answer })]);
    if (typeof answer === 'string') {
      this.placed = Object.freeze(
        this.placed.map((digit, place) => (answer[place] === guess[place] ? guess[place]! : digit)),
      );
    }
    if (guess === code) this.status = 'won';
    else this.status = this.turns.length < this.rules.attempts ? 'playing' : 'lost';
    return this.record({ type: 'guess', guess });
  }

  assist(): MastermindMove {
    this.assisted = true;
    return this.record({ type: 'assist' });
  }

  private record(move: MastermindMove): MastermindMove {
    this.log.push(Object.freeze(move));
    return move;
  }
}
