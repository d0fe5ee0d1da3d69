import { randomBytes } from 'node:crypto';
import type { GameStatus } from '@minado/core';
import { ApiError } from '../../errors.js';
import type { Figures, HeldBack } from '../../protocol.js';

export interface Dealt {
  /** The list that the game will count for. */
  level: string;
  /** What the server keeps, as JSON. */
  deal: object;
  /** What the player gets beside the ticket. */
  answer: object;
}

export interface Verdict {
  won: boolean;
  score: number;
  /** What to keep of the game. */
  record: string;
  heldBack: HeldBack | null;
}

/** All that differs between the games' rankings. */
export interface Referee<Deal = never> {
  readonly levels: readonly string[];
  /** The `level` of each of its lists. */
  readonly lists: readonly string[];
  /** Whether results that never get a name are kept too. */
  readonly keepsEveryResult?: boolean;
  /** The name under which answers give a `score`. */
  readonly score: keyof Figures;
  /** What makes a player's row: the lowest winning score, the highest of any, or a count of wins. */
  readonly ranksBy: 'lowest' | 'highest' | 'wins';
  /** Checks the rest of a request for a ticket, and deals. */
  deal(level: string, request: unknown): Dealt | Promise<Dealt>;
  /** Replays a record's moves on the server's deal. `elapsed` is the ticket's age in ms. */
  judge(deal: Deal, record: string, elapsed: number): Verdict;
  /** For a game whose record holds no times: the fewest milliseconds in which a person could play it. */
  leastTimeFor?(record: string): number;
}

export function secretSeed(): string {
  return randomBytes(16).toString('hex');
}

export const wrongDeal = (): ApiError =>
  new ApiError('wrong-deal', 'The record is not of the game that this ticket was dealt.');
export const notStandard = (): ApiError =>
  new ApiError('not-standard', "Only the level's standard rules are ranked.");

export function checkSameDeal(recorded: unknown, dealt: unknown): void {
  if (JSON.stringify(recorded) !== JSON.stringify(dealt)) throw wrongDeal();
}

interface Ending {
  status: GameStatus;
  standard: boolean;
  assisted?: boolean;
}

/** Refuses a game that cannot count, and says whether it was won. */
export function checkEnding({ status, standard, assisted }: Ending): boolean {
  if (!standard) throw notStandard();
  if (assisted) throw new ApiError('assisted', 'A game played with help is not ranked.');
  if (status === 'won' || status === 'lost') return status === 'won';
  throw new ApiError('unfinished', "The record's moves do not finish the game.");
}
