// What a game gives the runner. Rules know nothing of time, listeners or storage.
import type { Seed } from '../common/random.js';

/** The play against one secret. */
export interface Round<Seen, Move, Secret> {
  /** Whether a move has to wait for a deal. One that is replayed from a save has had any second deal already. */
  needsSecret(move: Move, isReplayed?: boolean): boolean;
  /** Takes the secret that `move` has waited for. */
  setSecret(secret: Secret, move: Move): void;
  /** Makes a move if the rules allow it now, and says whether it belongs in the log. */
  apply(move: Move): boolean;
  /** What the player may see. A field stays identical for as long as its value does. */
  see(isDealing: boolean): Seen;
  /** Whether the game's clock runs. */
  readonly isTicking?: boolean;
  /** On a board, the cells that the latest move changed, or that differ from the round before. */
  readonly changedCells?: ArrayLike<number>;
  /** The moves that the round counts as made when it begins. */
  readonly givenMoves?: readonly Move[];
}

export interface Rules<Move, Secret, ItsRound> {
  /** The types of move that need not wait for a pending deal. Any other is ignored, or queued if the clock runs. */
  readonly takenWhileDealing: readonly string[];
  /**
   * Checks a caller's move, and returns a copy that the log can keep. It never gets a `restart` or a
   * `retry`, though its error may list them.
   */
  check(move: Move, round: ItsRound): Move;
  /** The round after `previous`. A retry keeps its secret. */
  next(previous: ItsRound, isRetry: boolean): ItsRound;
  /** The secret for a move that needs one. It may throw or reject. */
  deal(move: Move, seed: Seed, signal: AbortSignal, round: ItsRound): Secret | PromiseLike<Secret>;
}
