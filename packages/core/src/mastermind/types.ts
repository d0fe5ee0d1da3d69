import type { Level } from '../common/levels.js';
import type { Seed } from '../common/random.js';
import type { Observable, StartOver, ViewEvent, ViewState } from '../runner/view.js';
import type { Feedback } from './feedback.js';
import type { Measures } from './presets.js';

/** A guess, and the answer that it got. */
export interface Turn {
  readonly guess: string;
  readonly feedback: Feedback;
}

/** An entry in a game's log. */
export type MastermindMove =
  { readonly type: 'guess'; readonly guess: string } | { readonly type: 'assist' };

/** All that is settled before a code is dealt. */
export interface Terms extends Measures {
  /** The level that has this game's digits, colours and attempts, if any. */
  readonly level: Level | 'custom';
  /** Whether this is one of the levels, under the default rule. */
  readonly standard: boolean;
}

/** Everything that the player knows. */
export interface MastermindState extends ViewState<MastermindMove>, Terms {
  /** The guesses so far. */
  readonly turns: readonly Turn[];
  readonly attemptsLeft: number;
  /** For each place, its digit once a guess has had it right. Under `pegs`, always null. */
  readonly placed: readonly (string | null)[];
  /** The code, once the game has ended. */
  readonly code: string | null;
  /** Whether the player has had help, such as a suggestion. */
  readonly assisted: boolean;
}

/** What a listener is told after each change. */
export type MastermindEvent = ViewEvent<MastermindState, MastermindMove>;

/** The code that a game asks its `deal` function for. */
export interface DealRequest extends Terms {
  /** Differs on each restart, and repeats for games created with the same seed. */
  readonly seed: Seed;
  /** Aborts when the game is restarted before the answer arrives. */
  readonly signal: AbortSignal;
}

/** A `deal` function's answer. */
export interface DealResult {
  readonly code: string;
  /** Any JSON value. It is saved with the game, and `game.meta()` returns it. */
  readonly meta?: unknown;
}

/** Supplies the code at the first guess, at once or later. */
export type Deal = (request: DealRequest) => DealResult | PromiseLike<DealResult>;

/** A game of Mastermind as its player has it, with no way to the code. Components need no more. */
export interface MastermindView extends Observable<MastermindState, MastermindEvent> {
  /** Makes any move, such as `{ type: 'guess', guess: '1234' }` or `{ type: 'restart' }`. */
  play(move: MastermindMove | StartOver): void;
}

/** A game of Mastermind. Its methods need no `this`. */
export interface MastermindGame extends MastermindView {
  /**
   * Plays a guess such as `'1234'`; the first one deals. A malformed guess throws `invalid-guess`
   * and costs nothing. Any other is ignored while dealing and after the end.
   */
  guess(guess: string): void;
  /** Marks an unfinished game as assisted. Call it when you give the player help. */
  assist(): void;
  /** Starts over on the next code of the seed's sequence, or on the `code` that was given. */
  restart(): void;
  /** The secret, or null until it is dealt. */
  code(): string | null;
  /** The `meta` that `deal` gave with this code, if any. */
  meta(): unknown;
  /** Every move against this code so far. */
  moves(): MastermindMove[];
}
