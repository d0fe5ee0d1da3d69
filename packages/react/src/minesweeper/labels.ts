import type { CellState } from '@minado/core';
import type { Hint } from '@minado/core/solver';
import { type LabelPropsOf, type Locale, pickLabels } from '../common/labels.js';

/** Every text that the game shows or says. */
export interface Labels {
  /** The name of the whole game. */
  game: string;
  /** The name of the grid. */
  board: string;
  /** Describes the keys to a screen reader. */
  keys: string;
  /** The face button, and the announcement after a restart. */
  newGame: string;
  minesLeft: string;
  time: string;
  flagMode: string;
  paused: string;
  resume: string;
  dealFailed: string;
  noGuessFailed: string;
  hintFailed: string;
  /** The hint button. */
  hint: string;
  /** Rewords what the solver says, given the locale's text and the hint behind it, if any. */
  solver(text: string, hint: Hint | null): string;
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
}

export type LabelProps = LabelPropsOf<Labels>;

const LABELS: Readonly<Record<Locale, Labels>> = {
  en: {
    game: 'Minesweeper',
    board: 'Minefield',
    keys: 'Arrow keys move, Enter opens, F flags, C opens around a number.',
    newGame: 'New game',
    minesLeft: 'Mines left',
    time: 'Seconds',
    flagMode: 'Flag mode',
    paused: 'Paused',
    resume: 'Resume',
    dealFailed: 'The board could not be dealt. Try again.',
    noGuessFailed: 'No board without guesses was found. Try fewer mines.',
    hintFailed: 'The hint could not be loaded. Try again.',
    hint: 'Hint',
    solver: (text) => text,
    covered: 'Covered',
    start: 'Covered, start here',
    flag: 'Flag',
    question: 'Question mark',
    empty: 'Empty',
    mine: 'Mine',
    exploded: 'Exploded mine',
    wrongFlag: 'Wrong flag',
    number: (mines) => `${mines} ${mines === 1 ? 'mine' : 'mines'} nearby`,
    opened: (cells) => `Opened ${cells} cells`,
    undone: 'Move undone',
    won: (seconds) => `You won in ${seconds} ${seconds === 1 ? 'second' : 'seconds'}`,
    lost: 'You hit a mine and lost',
  },
  'pt-BR': {
    game: 'Campo Minado',
    board: 'Campo de minas',
    keys: 'As setas movem, Enter abre, F marca, C abre ao redor de um número.',
    newGame: 'Novo jogo',
    minesLeft: 'Minas restantes',
    time: 'Segundos',
    flagMode: 'Modo bandeira',
    paused: 'Pausado',
    resume: 'Continuar',
    dealFailed: 'Não foi possível criar o campo. Tente de novo.',
    noGuessFailed: 'Nenhum campo sem chute foi encontrado. Tente menos minas.',
    hintFailed: 'Não foi possível obter a dica. Tente de novo.',
    hint: 'Dica',
    solver: (text) => text,
    covered: 'Coberta',
    start: 'Coberta, comece aqui',
    flag: 'Bandeira',
    question: 'Interrogação',
    empty: 'Vazia',
    mine: 'Mina',
    exploded: 'Mina detonada',
    wrongFlag: 'Bandeira errada',
    number: (mines) => `${mines} ${mines === 1 ? 'mina' : 'minas'} ao redor`,
    opened: (cells) => `${cells} casas abertas`,
    undone: 'Jogada desfeita',
    won: (seconds) => `Você venceu em ${seconds} ${seconds === 1 ? 'segundo' : 'segundos'}`,
    lost: 'Você detonou uma mina e perdeu',
  },
};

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
