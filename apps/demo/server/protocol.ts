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

export interface ResultAnswer extends Figures {
  result: 'won' | 'lost';
  /** False for a lost Minesweeper game, which has no place in any list. */
  publishable: boolean;
}

export interface EntryAnswer {
  id: number;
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
  /** Mastermind. The average is over wins, and null without one. */
  wins?: number;
  matches?: number;
  averageAttempts?: number | null;
}

export interface RankingAnswer {
  entries: RankingEntry[];
  page: number;
  hasMore: boolean;
}

export interface ErrorAnswer {
  code: string;
  reason: string;
}
