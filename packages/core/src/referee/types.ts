import type { HangmanOptions, HangmanState } from '../hangman/types.js';
import type { MastermindOptions } from '../mastermind/options.js';
import type { MastermindState } from '../mastermind/types.js';
import type { GameOptions } from '../minesweeper/rules/options.js';
import type { Difficulty } from '../minesweeper/solver/grades.js';
import type { GameState } from '../minesweeper/types.js';
import type { RefereeStore } from './store.js';

/** The options of `createGame`, and ways of dealing that a store can hold. */
export interface BoardOptions extends Omit<GameOptions, 'now'> {
  /** Deals a board that logic alone can clear. Default: false. */
  noGuess?: boolean | undefined;
  /** The reasoning that such a board needs. It turns `noGuess` on. */
  difficulty?: Difficulty | undefined;
  /** Forgives a guess that the player had to make. Default: false. */
  forgiving?: boolean | undefined;
  /** Deals no board that fewer reveals than this would clear. Default: 0. */
  minBbbv?: number | undefined;
}

export type GameChoice =
  | { game: 'minesweeper'; options?: BoardOptions | undefined }
  | { game: 'hangman'; options?: HangmanOptions | undefined }
  | { game: 'mastermind'; options?: MastermindOptions | undefined };

export interface Terms<Meta> {
  /** Any JSON value, such as who is playing. It stays on the server, and `onEnd` gets it. */
  meta?: Meta;
  /**
   * The moment, in milliseconds since 1970, from which the clock runs, and before which nothing is shown.
   * A board's `start` cell or Hangman's first word then opens by itself. Default: the player's first move.
   */
  startsAt?: number | undefined;
  /** When an unfinished game is lost, in milliseconds since 1970. Default: a day from now. */
  endsAt?: number | undefined;
  /** Whether the player may ask `begin` for another game. `until-won` keeps a win, and its prize, on show. Default: true, but false for a game that is joined. */
  canRestart?: boolean | 'until-won' | undefined;
  /** Keeps a loss from showing the mines, the word or the code, until `referee.end`. Default: false. */
  keepsSecret?: boolean | undefined;
  /** In Minesweeper, makes a mine cost this many milliseconds without a move, and not the game. */
  freeze?: number | undefined;
}

/** A game for a referee to deal. */
export type Setup<Meta = unknown> = GameChoice & Terms<Meta>;

/** A seat at a game that `referee.create` made. Every player is told the `player` who made each move. */
export interface Seat {
  join: string;
  player?: string | undefined;
}

/** A game as it stands, with its secret. It is for the server's eyes only. */
export type Standing<Meta = unknown> = (
  | { game: 'minesweeper'; state: GameState }
  | { game: 'hangman'; state: HangmanState }
  | { game: 'mastermind'; state: MastermindState }
) & {
  /** The same whenever `onEnd` is called again for one game. */
  id: string;
  meta: Meta;
  /** Grows with each change, so that of two reports the later can be told. */
  count: number;
  /** Milliseconds from the first move to the last, or to now or the moment it was cut short, by the server's clock. */
  elapsed: number;
  /** When the latest move came, or the game was cut short, in milliseconds since 1970. */
  movedAt: number;
  /** Whether the game was given up or ran out of time. Its status is then `lost`. */
  isAbandoned: boolean;
  /** In Minesweeper: how many safe cells are open, and how many mines were hit, in all and by each `player`. */
  opened: number;
  hit: number;
  shares: Readonly<Record<string, { opened: number; flagged: number; hit: number }>>;
  /** The game as a save, for its replay. */
  save(): string;
};

export interface Limits {
  /** The largest request, in bytes. Default: 65,536. */
  bodyBytes: number;
  /** How many requests a second one seat may keep up. Default: 30. */
  requestsPerSecond: number;
  /** How many games a second one process begins. Default: 200. */
  beginsPerSecond: number;
  /** A game ends after this many moves, and in Minesweeper five more for each cell. Default: 100,000 for Hangman, and otherwise 2,000. */
  moves: number | undefined;
  /** How long after its `endsAt` a game and its result are kept, in milliseconds. Default: 7 days. */
  keepFor: number;
}

/** The options of `createReferee`. */
export interface RefereeOptions<Meta = unknown> {
  store: RefereeStore;
  /**
   * Chooses the game for a player, from their request and the `data` that they sent. To refuse in words,
   * throw a `Refusal`. Any other error refuses too, and its message stays on the server.
   */
  begin(request: Request, data: unknown): Setup<Meta> | Seat | PromiseLike<Setup<Meta> | Seat>;
  /**
   * Called when a game that has begun is won, lost or abandoned, and again until it has succeeded, so
   * anything that it issues must be unique by `id`. The JSON that it returns is stored once, and reaches the player.
   */
  onEnd?(ending: Standing<Meta>): unknown;
  /** Called after each commit that changed a game, in the process that made it. `news` is for the `sync` of that game's players. */
  onChange?(standing: Standing<Meta>, news: object): void;
  /** Called with each fault of the store or of these functions. Default: `console.error`. */
  onError?(error: unknown): void;
  /** Other origins whose pages may play, such as `https://blog.example`. */
  origins?: readonly string[] | undefined;
  limits?: Partial<Limits> | undefined;
  /** Milliseconds since 1970. Default: `Date.now`. */
  now?: (() => number) | undefined;
}

/** What `createReferee` returns. */
export interface Referee<Meta = unknown> {
  /** Answers the players. Serve it at one URL, for POST, and for OPTIONS too if there are `origins`. */
  fetch(request: Request): Promise<Response>;
  /** Deals a game that `begin` can then seat players at, and returns its id. With an `id` that is in use, it does nothing. */
  create(setup: Setup<Meta>, id?: string): Promise<string>;
  inspect(id: string): Promise<Standing<Meta> | undefined>;
  /** Ends a game if it is unfinished, and shows what `keepsSecret` has held back. */
  end(id: string): Promise<void>;
  /** Refuses, from now on, every seat that has this `player`. */
  unseat(id: string, player: string): Promise<void>;
  /** Deletes a game at once, with no call of `onEnd`. */
  remove(id: string): Promise<void>;
  /** Ends games that have expired, calls `onEnd` where it is owed, and deletes old games. Requests do this too, once a minute. */
  sweep(): Promise<void>;
}
