import type { CellState } from '@minado/core';
import type { Hint } from '@minado/core/solver';
import type { ServerLabels } from '../game/server/labels.js';
import { type LabelPropsOf, type Locale, pickLabels } from '../ui/labels.js';
import type { RuleLabels } from './board/extras/labels.js';
import type { HintLabels } from './hints/labels.js';
import { en } from './locales/en.js';
import { ptBR } from './locales/pt-BR.js';

/** Every text that the game shows or says. */
export interface Labels {
  /** The name of the whole game. */
  game: string;
  /** The name of the grid. */
  board: string;
  /** Describes the keys to a screen reader. */
  keys: string;
  /** Tells a screen reader that the board is a torus. */
  wraps: string;
  /** The face button, and the announcement after a restart. */
  newGame: string;
  minesLeft: string;
  time: string;
  flagMode: string;
  paused: string;
  resume: string;
  dealFailed: string;
  noGuessFailed: string;
  /** The same, for a board with a `shape`. */
  noGuessShapeFailed: string;
  hintFailed: string;
  /** The hint button. */
  hint: string;
  /** Rewords what the solver says, given the locale's text and the hint behind it, if any. */
  solver(text: string, hint: Hint | null): string;
  /** Replaces any of the solver's own words. */
  hints: Partial<HintLabels>;
  /** Replaces any of the words for lives, forgiven guesses and neighbourhoods. */
  rules: Partial<RuleLabels>;
  covered: string;
  /** The covered cell that must open first. */
  start: string;
  flag: string;
  question: string;
  empty: string;
  mine: string;
  exploded: string;
  wrongFlag: string;
  /** An open cell with 1 to 8 mines around it. */
  number(mines: number): string;
  /** Announces a move that opened more than one cell. */
  opened(cells: number): string;
  undone: string;
  won(seconds: number): string;
  lost: string;
  /** Replaces any of the words for a game on a server. */
  server: Partial<ServerLabels>;
}

export type LabelProps = LabelPropsOf<Labels>;

export const LABELS: Readonly<Record<Locale, Labels>> = { en, 'pt-BR': ptBR };

export function resolveLabels(props: LabelProps): Labels {
  return pickLabels(LABELS, props);
}

export type CellNames = Readonly<Record<CellState | 'start', string>>;

export function cellNames(labels: Labels): CellNames {
  const { covered, start, flag, question, mine, exploded } = labels;
  const numbers = Array.from({ length: 9 }, (_, mines) =>
    mines ? labels.number(mines) : labels.empty,
  );
  const names = { covered, start, flag, question, mine, exploded, 'wrong-flag': labels.wrongFlag };
  return Object.assign(names, numbers as unknown as Record<CellState & number, string>);
}

/** The clock shows the second being played, so it reads 1 from the first reveal. */
export function clockSeconds(elapsed: number): number {
  return Math.floor(elapsed / 1000) + 1;
}
