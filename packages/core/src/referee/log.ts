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
  /** A player whose seats are refused from now on. */
  unseat?: string;
  /** A process has taken on the call of `onEnd`. */
  claim?: true;
  settled?: { result?: unknown };
}

/** Undefined if a log has no first entry, as when it was deleted while another process wrote to it. */
export function parseFirst(text: string | undefined): Opening | SeatEntry | undefined {
  const first = JSON.parse(text ?? '{}') as Opening | SeatEntry;
  if (first.version === undefined) return undefined;
  if (first.version <= LOG_VERSION) return first;
  throw new Error(`A stored game has version ${first.version}, which this release cannot read.`);
}

const KEYED_ID = /^([\da-f]{32})(?:\.\w+)?$/;

/** A key can begin another game once its first is deleted, so a game's id also has the time of its opening. */
export const publicId = (id: string, { at }: Opening): string =>
  KEYED_ID.test(id) ? `${id}.${at.toString(36)}` : id;

/** The id under which the store has a game. */
export const storedId = (id: string): string => id.replace(KEYED_ID, '$1');
