import {
  type Generated,
  type Insertable,
  type Kysely,
  MysqlIntrospector,
  type Selectable,
} from 'kysely';
import type { GameName, HeldBack } from '../protocol.js';

/** Which list a game belongs to. A no-guess `level` ends in `-no-guess`. */
export interface List {
  game: GameName;
  level: string;
}

export interface ListInPeriod extends List {
  /** `all`, or `week` or `today` with the first day. */
  period: string;
}

// Times are milliseconds since 1970. An `owner` is the SHA-256 of a player's key.

interface ResultTable extends List {
  id: Generated<number>;
  /** The referee's id for the game, or the SHA-256 of the ticket that its player holds. */
  ticket: string;
  won: number;
  /** Milliseconds, points or attempts. */
  score: number;
  /** The saved game. Empty if it is never shown. */
  record: string;
  finished_at: number;
  /** Null until it is published, and again once it is removed. */
  player: string | null;
  removed: number;
  /** Why it is in no list, even if it has a name. */
  held_back: HeldBack | null;
  /** Whether its speed has been checked against the server's clock. */
  reviewed: Generated<number>;
  /** Whether the operator has overruled the checks. */
  released: Generated<number>;
  /** Null also for an entry that was published before there were keys. */
  published_at: number | null;
  expires_at: number | null;
}

export type Result = Selectable<ResultTable>;

/** A place in a list's order. Lower is better, in this order. */
export interface SortKey {
  first_key: number;
  second_key: number;
  result_id: number;
}

/** A player's row in one list for one period, kept up to date so that a page needs no sorting. */
export interface Standing extends ListInPeriod, SortKey {
  player: string;
  matches: number;
  finished_at: number;
  expires_at: number | null;
}

interface Player {
  player: string;
  likeness: string;
  skeleton: string;
  owner: string | null;
  blocked: Generated<number>;
}

export interface RoomRow {
  code: string;
  owner: string;
  /** JSON: the version, game, mode and options. Empty once the room has expired. */
  plan: string;
  /** JSON: the game and options that the round's players share, secret and all. */
  deal: string;
  /** Counted from 1. A room with 0 is in its lobby. */
  round: number;
  starts_at: number;
  ends_at: number;
  is_over: number;
  is_locked: number;
  shows_results: number;
  expires_at: number;
}

export interface MemberRow {
  code: string;
  seat: number;
  /** The SHA-256 of the player's key. */
  holder: string;
  /** Empty once the player has been removed. */
  name: string;
  /** The last round that they were entered in. */
  round: number;
  score: number;
  /** JSON: how their game of that round ended. */
  result: string | null;
}

export interface Tables {
  rooms: RoomRow;
  room_members: MemberRow;
  game_log: { game: string; sequence: number; entry: string };
  game_times: { game: string; due_at: number };
  results: ResultTable;
  standings: Standing;
  players: Player;
  /** Rows that are written to take a turn, or to prove that writing works. */
  locks: { name: 'standings' | 'health'; turns: Generated<number> };
}

export type Queries = Kysely<Tables>;

export function isMysql({ introspection }: Pick<Queries, 'introspection'>): boolean {
  return introspection instanceof MysqlIntrospector;
}

/** Inserts the rows whose keys are not there yet. */
export async function insertMissing<Name extends keyof Tables>(
  db: Queries,
  table: Name,
  rows: Insertable<Tables[Name]>[],
): Promise<void> {
  const insert = db.insertInto(table).values(rows as never);
  await (isMysql(db) ? insert.ignore() : insert.orIgnore()).execute();
}
