// What the API answers. The site imports these types, and nothing else of the server.

export type GameName = 'minesweeper' | 'hangman' | 'mastermind';
export type Period = 'all' | 'week' | 'today';

/** One game's figures. Each game has its own. */
export interface Figures {
  /** Minesweeper: the time that counts. */
  milliseconds?: number;
  /** Hangman. */
  points?: number;
  /** Mastermind. */
  attempts?: number;
}

/** Why a result is kept out of the lists. Only stored results have `too-early` and `too-lucky`. */
export type HeldBack = 'too-fast' | 'too-early' | 'too-lucky' | 'blocked-name';

/** What a ranked game's player is given when it ends. */
export interface ResultAnswer extends Figures {
  /** The entry's id, and the referee's id for the game. */
  id: number;
  gameId: string;
  game: GameName;
  /** A no-guess level ends in `-no-guess`. */
  level: string;
  /** The name as its owner first spelled it. */
  player: string;
  result: 'won' | 'lost';
  /** The saved game. */
  record: string;
  /** The player's place in the all-time list, unless the game is held back, or is a loss with no score. */
  rank?: number;
  heldBack?: HeldBack;
}

export interface EntryStanding {
  id: number;
  standing: 'published' | 'unnamed' | 'held-back' | 'removed';
  player?: string;
  rank?: number;
  heldBack?: HeldBack;
}

export interface EntriesAnswer {
  entries: EntryStanding[];
}

export interface ReplayAnswer {
  record: string;
  player: string;
  level: string;
}

export interface EntryAnswer {
  id: number;
  /** The name as its owner first spelled it. */
  player: string;
  /** The player's place in the all-time list. */
  rank: number;
}

export interface RankingEntry extends Omit<Figures, 'attempts'> {
  rank: number;
  player: string;
  /** The entry behind the row: the player's best, or in Mastermind the latest win. */
  id: number;
  /** When that game ended, in ISO 8601. */
  date: string;
  /** How many games count under the name, won or not. */
  matches: number;
  /** Mastermind. The average is over wins, and null without one. */
  wins?: number;
  averageAttempts?: number | null;
}

export interface RankingAnswer {
  entries: RankingEntry[];
  page: number;
  hasMore: boolean;
}

export interface NamesAnswer {
  names: string[];
  /** The name that was asked for, as its owner first spelled it. */
  player?: string | undefined;
}

export interface ErrorAnswer extends Partial<Pick<ResultAnswer, 'heldBack' | 'id'>> {
  code: string;
  reason: string;
}
