// What passes between a room and its players, beside the referee's protocol. The site imports this.
import type { GameName } from './protocol.js';

export type Mode = 'race' | 'together' | 'class';

export const MOST_PLAYERS: Readonly<Record<Mode, number>> = { race: 50, together: 16, class: 200 };
export const MOST_WORDS = 200;
export const LONGEST_SIDE = 100;
export const MOST_DAYS = 30;

export interface RoomOptions {
  level: string;
  /** Of the built-in words, of a list's alphabet, and of the names that a class makes up. */
  language: string;
  /** A race's time limit. */
  minutes: number;
  /** Together: a board of one's own. */
  width?: number | undefined;
  height?: number | undefined;
  mines?: number | undefined;
  /** Together, and a class's board. */
  lives: number;
  /** A class's own list, and its rules. */
  words?: (string | { word: string; clue?: string | undefined })[] | undefined;
  misses?: number | undefined;
  picture: 'gallows' | 'balloons';
  /** How long a class stays open. */
  days: number;
  isTimed: boolean;
  madeUpNames: boolean;
  /** Shows a pupil what they missed at once, and not only when the class has ended. */
  showsAnswers: boolean;
}

/** How far one game has come, in counts alone. */
export interface Progress {
  /** Of two reports, the one with the higher count is the later. */
  count: number;
  status: 'playing' | 'won' | 'lost';
  /** Whether it was lost only because its round ended. */
  isCutShort?: boolean | undefined;
  /** Cells opened, words won or guesses made, and how many there can be. */
  done: number;
  total: number;
  /** Mines hit, or words lost. */
  mistakes: number;
  milliseconds: number;
  /** For a class's teacher: the words that were lost. */
  missed?: readonly string[] | undefined;
  /** Once a Minesweeper race is over: the saved game. */
  record?: string | undefined;
}

export interface Member {
  seat: number;
  name: string;
  /** False for one who came after the race began. */
  isPlaying: boolean;
  /** Points from the races so far. */
  score: number;
  progress?: Progress | undefined;
  /** Once a race is over. */
  place?: number | undefined;
  /** What they have done on a shared board. */
  share?: { opened: number; flagged: number; hit: number } | undefined;
}

/** A room, as far as the one who asks may see it. */
export interface RoomAnswer {
  code: string;
  game: GameName;
  mode: Mode;
  options: Omit<RoomOptions, 'words'>;
  phase: 'lobby' | 'playing' | 'over';
  round: number;
  /** By the server's clock, in milliseconds since 1970. */
  now: number;
  startsAt: number;
  endsAt: number;
  expiresAt: number;
  isLocked: boolean;
  showsResults: boolean;
  isOwner: boolean;
  /** The asker's own, if they have joined. */
  seat?: number | undefined;
  members: Member[];
  /** Once a shared board is over. */
  outcome?: Progress | undefined;
}

/** What a socket is told. None of it is needed: asking again brings the same. */
export interface ServerEvents {
  /** The room has changed. */
  room(): void;
  progress(round: number, seat: number, progress: Progress): void;
  /** For the shared board's `sync`. */
  news(news: object): void;
  pointer(seat: number, x: number, y: number): void;
  /** Whether pushes from other servers are getting through. */
  linked(isLinked: boolean): void;
}

export interface ClientEvents {
  point(x: number, y: number): void;
}
