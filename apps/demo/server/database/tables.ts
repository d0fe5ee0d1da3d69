import type { Generated, Kysely } from 'kysely';
import type { GameName } from '../protocol.js';

/** Which list a game belongs to. A no-guess `level` ends in `-no-guess`. */
export interface List {
  game: GameName;
  level: string;
}

// Times are milliseconds since 1970, and a `ticket` is the SHA-256 of what the player holds.

interface Ticket extends List {
  ticket: string;
  /** JSON, which the game's referee wrote. */
  deal: string;
  created_at: number;
  expires_at: number;
}

interface Result extends List {
  id: Generated<number>;
  ticket: string;
  won: number;
  /** Milliseconds, points or attempts. */
  score: number;
  /** The game as the server replayed it. */
  record: string;
  /** The SHA-256 of the record as it was sent, to know a repeat from another game. */
  sent: string;
  finished_at: number;
  /** Null until it is published, and again once it is removed. */
  player: string | null;
  removed: number;
}

/** A player's row in one list for one period, kept up to date so that a page needs no sorting. */
export interface Standing extends List {
  /** `all`, or `week` or `today` with the first day. */
  period: string;
  player: string;
  /** Lower is better, in this order. */
  first_key: number;
  second_key: number;
  result_id: number;
  matches: number;
  finished_at: number;
  expires_at: number | null;
}

export interface Tables {
  tickets: Ticket;
  results: Result;
  standings: Standing;
  /** A row to lock, so that servers take turns at one player's standings. */
  players: { player: string };
}

export type Queries = Kysely<Tables>;
