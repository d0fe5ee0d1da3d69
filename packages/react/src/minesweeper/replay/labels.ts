import type { Move } from '@minado/core';
import type { MoveReview } from '@minado/core/replay';
import type { Locale } from '../../ui/labels.js';
import type { Labels } from '../labels.js';
import { en } from './locales/en.js';
import { ptBR } from './locales/pt-BR.js';

/** Every text that the replay player shows or says. */
export interface ReplayLabels {
  /** The name of the whole player. */
  player: string;
  /** Describes the board's keys to a screen reader. */
  keys: string;
  play: string;
  pause: string;
  /** What the scrub bar reads as while it moves. */
  playing: string;
  rewind: string;
  stepBack: string;
  stepForward: string;
  /** The scrub bar. */
  position: string;
  speed: string;
  /** Where the replay stands. `move` is the one just made, if any. */
  place(index: number, total: number, move: Move | undefined): string;
  /** The same, for a move that is about to be made. */
  upcoming(place: string): string;
  review: string;
  reviewing: string;
  reviewFailed: string;
  /** The heading of one kind of move in the review. */
  verdictName(verdict: MoveReview['verdict']): string;
  /** What the review says of one move. */
  verdict(review: MoveReview): string;
  /** What the review says of the move that hit a mine. */
  fatal(review: MoveReview): string;
  noGuesses: string;
  showMore: string;
  practise: string;
  /** Stands before the name of whoever played. */
  playedBy: string;
  /** Adds the unit to a time. */
  seconds(time: string): string;
  /** Replaces any of the board's own labels. */
  board: Partial<Labels>;
}

export const LABELS: Readonly<Record<Locale, ReplayLabels>> = { en, 'pt-BR': ptBR };
