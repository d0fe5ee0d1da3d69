import type { Level } from '@minado/core/hangman';
import type { GiveUpLabels } from '../game/GiveUpQuestion.js';
import type { ServerLabels } from '../game/server/labels.js';
import { type LabelPropsOf, type Locale, pickLabels } from '../ui/labels.js';
import { en } from './locales/en.js';
import { ptBR } from './locales/pt-BR.js';

/** Everything that the game says. */
export interface HangmanLabels extends GiveUpLabels {
  game: string;
  level(level: Level): string;
  progress(word: number, count: number): string;
  points(points: number): string;
  /** Describes the drawing. */
  gallows(misses: number, most: number): string;
  freed: string;
  /** Describes the picture of balloons, in play and once the word is found. */
  balloons(left: number, most: number): string;
  soaring: string;
  /** Describes the word, given its places as a screen reader should say them. */
  word(letters: number, places: string): string;
  blank: string;
  space: string;
  hyphen: string;
  clue(clue: string): string;
  keyboard: string;
  keyHit(letter: string): string;
  keyMissed(letter: string): string;
  /** The text field's name and placeholder. */
  typeLetter: string;
  welcome: string;
  start: string;
  dealing: string;
  dealFailed: string;
  prompt: string;
  hit(letter: string, places: number): string;
  miss(letter: string, missesLeft: number): string;
  repeat(letter: string): string;
  notALetter: string;
  solved(word: string): string;
  next: string;
  stop: string;
  newGame: string;
  /** The banners over the drawing. */
  lost: string;
  won: string;
  hanged(word: string): string;
  completed: string;
  /** Ends a match that played on after a failed word. */
  tally(wordsWon: number, wordsPlayed: number): string;
  stopped(wordsWon: number): string;
  /** Takes the place of `hanged` for a word that a server does not show yet. */
  keptSecret: string;
  /** Replaces any of the words for a game on a server. */
  server: Partial<ServerLabels>;
}

/** The props that set what a part says. */
export type LabelProps = LabelPropsOf<HangmanLabels>;

export const LABELS: Readonly<Record<Locale, HangmanLabels>> = { en, 'pt-BR': ptBR };

export function resolveLabels(props: LabelProps): HangmanLabels {
  return pickLabels(LABELS, props);
}
