// All that passes between a player and a referee: JSON, by POST, at one URL. Each request is safe to
// send again, and its answer brings the player up to date whatever was lost before it.
import type { CellState } from '../minesweeper/board/field.js';

export const VERSION = 1;

export type GameName = 'minesweeper' | 'hangman' | 'mastermind';

/** Any other move, such as an undo or a pause, is refused. A restart is a new game. */
export const ALLOWED_MOVES: Readonly<Record<GameName, readonly string[]>> = {
  minesweeper: ['reveal', 'mark', 'chord', 'question-marks'],
  hangman: ['start', 'guess', 'next', 'stop'],
  mastermind: ['guess'],
};

export const MOST_MOVES_AT_ONCE = 100;

export interface SentMove {
  /** Random. A move whose id the game has had already does nothing. */
  readonly id: string;
  readonly type: string;
  readonly x?: number;
  readonly y?: number;
  readonly to?: string;
  /** With a chord: `flagsAround` as the player saw them. If they have changed, it is refused. */
  readonly flags?: number;
  readonly enabled?: boolean;
  readonly letter?: string;
  readonly guess?: string;
}

export interface Ask {
  readonly version: number;
  /** The player's secret, which is their seat. The browser makes it up, so that beginning is safe to repeat. */
  readonly key: string;
  /** Begins a game if the key has none. `previous` is the key of a game that the player gives up for it. */
  readonly begin?: { readonly data?: unknown; readonly previous?: string | undefined };
  /** How many changes the player has had. Without it, the answer has the whole position. */
  readonly since?: number | undefined;
  readonly moves?: readonly SentMove[];
}

export type Fields = Readonly<Record<string, unknown>>;

/** One step from a position to the next. */
export interface Change {
  /** The move as the game logged it, its id, and the name of its seat. */
  readonly move?: Fields;
  readonly id?: string;
  readonly by?: string;
  /** The fields of the state that have changed. */
  readonly state: Fields;
  /** The cells that have changed, as `y * width + x`, and a letter for what each shows now. */
  readonly cells?: readonly number[];
  readonly shown?: string;
}

/** Why a request or a move was not taken. With a status from 400 to 499 but for 429, it is final. */
export interface Refused {
  /** The host's own, or `refused`, `invalid-request`, `wrong-version`, `wrong-origin`, `too-large`, `too-many-requests`, `unknown-game`, `invalid-move`, `flags-changed`, `frozen`, `unseated` or `unavailable`. */
  readonly code: string;
  readonly reason: string;
}

export interface Answer {
  readonly version: number;
  /** Names the game in public. Unlike the key, it lets nobody play. */
  readonly id: string;
  readonly game: GameName;
  /** How many changes there have been. */
  readonly count: number;
  /** Either the changes after `since`, or the whole position, with a letter for every cell. */
  readonly changes?: readonly Change[];
  readonly position?: { readonly state: Fields; readonly shown: string };
  /** By id. Every other move of the request is committed. */
  readonly refused?: Readonly<Record<string, Refused>>;
  readonly elapsed: number;
  /** Until an unfinished game is lost. */
  readonly timeLeft?: number;
  /** Once the game is over and the host has dealt with that: what its `onEnd` returned. */
  readonly settled?: { readonly result?: unknown };
  /** With `begin`: what it returned for the `previous` game, if that was given up. */
  readonly givenUp?: { readonly id: string; readonly result: unknown };
}

// biome-ignore format: the order is the protocol's
const CELL_STATES: readonly CellState[] = [
  0, 1, 2, 3, 4, 5, 6, 7, 8,
  'covered', 'flag', 'question', 'mine', 'exploded', 'wrong-flag',
];
const LETTERS = '012345678.F?*X!';

export const letterOf = (state: CellState): string => LETTERS[CELL_STATES.indexOf(state)]!;
export const cellStateOf = (letter: string): CellState => CELL_STATES[LETTERS.indexOf(letter)]!;

/** A bit for each neighbour that is flagged or has cost a life. */
export const flagsAround = (neighbours: readonly CellState[]): number =>
  neighbours.reduce<number>(
    (bits, state) => 2 * bits + Number(state === 'flag' || state === 'exploded'),
    0,
  );

export const isOver = ({ status }: Fields): boolean => status === 'won' || status === 'lost';

/** Hex digits from the platform's cryptographic source. */
export function randomText(bytes: number): string {
  const drawn = crypto.getRandomValues(new Uint8Array(bytes));
  return hexOf(drawn);
}

export const hexOf = (bytes: Uint8Array): string =>
  Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');
