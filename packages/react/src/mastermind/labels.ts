import type { GiveUpLabels } from '../game/GiveUpQuestion.js';
import type { ServerLabels } from '../game/server/labels.js';
import type { LabelPropsOf, Locale } from '../ui/labels.js';
import { en } from './locales/en.js';
import { ptBR } from './locales/pt-BR.js';

/** Everything that Mastermind says. */
export interface MastermindLabels extends GiveUpLabels {
  game: string;
  /** Names the list of guesses made. */
  turns: string;
  /** Names the text field. */
  entry(attempt: number, attempts: number): string;
  prompt(digits: number, colors: number): string;
  attemptsLeft(count: number): string;
  /** Reads out the places that are known, with null for the others. */
  placed(digits: readonly (string | null)[]): string;
  /** Read out one place of a guess. */
  exact(digit: string): string;
  elsewhere(digit: string): string;
  absent(digit: string): string;
  /** Reads out an answer under the `pegs` rule. */
  pegs(exact: number, misplaced: number): string;
  wrongDigit(colors: number): string;
  wrongLength(digits: number): string;
  /** Follows `wrongDigit` or `wrongLength` when a mistyped guess is held back. */
  checkGuess: string;
  /** Shows while a view has yet to answer a guess. */
  sent: string;
  dealing: string;
  dealFailed: string;
  won(attempts: number): string;
  lost: string;
  /** Stands beside the code at the end. */
  theCode: string;
  /** Reads out the code at the end. */
  code(spacedDigits: string): string;
  keypad: string;
  erase: string;
  submit: string;
  newGame: string;
  hint: string;
  thinking: string;
  hintFailed: string;
  codesLeft(count: number): string;
  /** Said of a suggestion that cannot be the code. */
  probe: string;
  /** Comes before the suggested guess, on the button that enters it. */
  tryGuess: string;
  legend: string;
  legendExact: string;
  legendElsewhere: string;
  legendAbsent: string;
  /** Takes the place of `legendAbsent` under the `counted` rule. */
  legendUsedUp: string;
  legendUnordered: string;
  /** Replaces any of the words for a game on a server. */
  server: Partial<ServerLabels>;
}

export type LabelProps = LabelPropsOf<MastermindLabels>;

export const LABELS: Readonly<Record<Locale, MastermindLabels>> = { en, 'pt-BR': ptBR };
