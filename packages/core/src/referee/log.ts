// What a referee stores. docs/formats.md describes it.
import type { Layout } from '../minesweeper/board/layout.js';
import type { SentMove } from './protocol.js';
import type { GameChoice, Seat, Terms } from './types.js';

export const LOG_VERSION = 1;

/** Entry 0 of a game. */
export type Opening = GameChoice & Terms<unknown> & { version: number; at: number; endsAt: number };

/** The only entry of a seat at another's game. */
export interface SeatEntry extends Seat {
  version: number;
  endsAt: number;
}

export interface Entry {
  at: number;
  /** One request's new moves, the seat that sent them, and each layout that they caused to be dealt. */
  moves?: readonly SentMove[];
  by?: string | undefined;
  layouts?: (Layout | null)[];
  /** The game is cut short if it is unfinished. The host's own ending also lifts its secrecy. */
  end?: 'abandoned' | 'host';
  /** A process has taken on the call of `onEnd`. */
  claim?: true;
  settled?: { result?: unknown };
}

export function parseFirst(text: string): Opening | SeatEntry {
  const first = JSON.parse(text) as Opening | SeatEntry;
  if (first.version <= LOG_VERSION) return first;
  throw new Error(`A stored game has version ${first.version}, which this release cannot read.`);
}
