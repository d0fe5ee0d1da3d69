import { MinadoError } from '../common/errors.js';
import { type Alphabet, checkGuess } from '../hangman/letters.js';
import { checkCode } from '../mastermind/codes.js';
import type { MastermindState } from '../mastermind/types.js';
import { type CellState, MARKS, type Mark } from '../minesweeper/board/field.js';
import { cellOf, Graph, type Point, pointOf } from '../minesweeper/board/graph.js';
import { checkCell } from '../minesweeper/board/limits.js';
import { type CellMove, checkMove, nextMark } from '../minesweeper/rules/moves.js';
import type { GameState } from '../minesweeper/types.js';
import {
  type Answer,
  type Change,
  cellStateOf,
  type Fields,
  flagsAround,
  type GameName,
  isOver,
  type SentMove,
} from '../referee/protocol.js';

const CLOSED: readonly CellState[] = ['covered', 'question', 'flag'];
const canOpen = (state: CellState): boolean => state === 'covered' || state === 'question';

/** A game as the server last showed it, with the player's unanswered moves laid over it. */
export class Mirror {
  readonly id: string;
  readonly game: GameName;
  readonly givenUp: Answer['givenUp'];
  count: number;
  /** In order. The first of them are on their way. */
  pending: SentMove[] = [];
  #state: Fields;
  #cells: CellState[];
  readonly #graph: Graph | undefined;

  constructor({ id, game, count, position, givenUp }: Answer) {
    this.givenUp = givenUp;
    this.id = id;
    this.game = game;
    this.count = count;
    this.#state = position!.state;
    this.#cells = Array.from(position!.shown, cellStateOf);
    const { width, height, topology, shape, neighbourhood } = this.#board;
    if (game === 'minesweeper')
      this.#graph = new Graph(width, height, topology, shape, neighbourhood);
  }

  get #board(): GameState {
    return this.#state as unknown as GameState;
  }

  get isOver(): boolean {
    return isOver(this.#state);
  }

  get size(): number {
    return this.#cells.length;
  }

  /** The state that the player sees. */
  see(): Fields {
    const { error, status } = this.#board;
    const state = { ...this.#state, error: error && new MinadoError(error.code, error.message) };
    const isStarting = status === 'ready' && this.pending.some(({ type }) => type === 'start');
    if (isStarting) Object.assign(state, { status: 'dealing' });
    if (!this.#graph || this.isOver) return state;

    const marked = [...new Set(this.markedCells())];
    const added = (cell: number): number =>
      Number(this.stateOf(cell) === 'flag') - Number(this.#cells[cell] === 'flag');
    const minesLeft = marked.reduce((left, cell) => left - added(cell), this.#board.minesLeft);
    const waiting = this.pending.flatMap((move) => this.#targetsOf(move));
    return { ...state, minesLeft, ...(waiting.length > 0 && { waiting }) };
  }

  markedCells(): number[] {
    return this.pending.flatMap((move) =>
      move.to ? cellOf(this.#board.width, move as Point) : [],
    );
  }

  stateOf(cell: number): CellState {
    const confirmed = this.#cells[cell]!;
    if (this.isOver || !CLOSED.includes(confirmed)) return confirmed;
    const mark = this.pending.findLast(
      (move) => move.to && cellOf(this.#board.width, move as Point) === cell,
    );
    return mark ? CLOSED[MARKS.indexOf(mark.to as Mark)]! : confirmed;
  }

  readonly cellAt = (x: number, y: number): CellState => this.stateOf(checkCell(this.#board, x, y));

  readonly neighbours = (x: number, y: number): Point[] =>
    this.#graph!.neighbours(checkCell(this.#board, x, y)).map((cell) =>
      pointOf(this.#board.width, cell),
    );

  /** A move as it is sent, so that it means what the player saw. Null for one that need not be. */
  prepare(move: { type: string }): Omit<SentMove, 'id'> | null {
    if (this.game === 'hangman') return this.#prepareLetter(move);
    if (this.game === 'mastermind') return this.#prepareGuess(move);
    const checked = checkMove(this.#board, move as CellMove);
    if (!('x' in checked)) return checked;
    const { type, x, y } = checked;
    if (type === 'chord') return { type, x, y, flags: flagsAround(this.#around(checked)) };
    const mark = MARKS[CLOSED.indexOf(this.cellAt(x, y))];
    // Set and not cycled, so that two players' flags on one cell do not undo each other.
    if (type === 'mark' && mark) {
      const to = checked.to ?? nextMark(mark, this.#board.questionMarks);
      return to === mark ? null : { type, x, y, to };
    }
    return checked.to ? null : { type, x, y };
  }

  take({ state, cells = [], shown = '' }: Change): void {
    this.#state = { ...this.#state, ...state };
    cells.forEach((cell, place) => {
      this.#cells[cell] = cellStateOf(shown[place]!);
    });
  }

  /** The whole position, as one change. */
  changeTo({ state, shown }: NonNullable<Answer['position']>): Change {
    return { state, shown, cells: Array.from(shown, (_, cell) => cell) };
  }

  #prepareLetter({ type, letter }: Omit<SentMove, 'id'>): Omit<SentMove, 'id'> {
    if (type !== 'guess') return { type };
    return { type, letter: checkGuess(letter, this.#state.alphabet as Alphabet) };
  }

  #prepareGuess({ type, guess }: Omit<SentMove, 'id'>): Omit<SentMove, 'id'> | null {
    const checked = checkCode(
      'invalid-guess',
      'A guess',
      guess!,
      this.#state as unknown as MastermindState,
    );
    // A second press of Enter must not spend a second attempt.
    return this.pending.some((each) => each.guess === checked) ? null : { type, guess: checked };
  }

  #around({ x, y }: Point): CellState[] {
    return this.neighbours(x, y).map((cell) => this.cellAt(cell.x, cell.y));
  }

  /** The cells that a move is about to open. */
  #targetsOf({ type, x = 0, y = 0 }: SentMove): Point[] {
    if (type === 'reveal') return canOpen(this.cellAt(x, y)) ? [{ x, y }] : [];
    if (type !== 'chord') return [];
    const flags = this.#around({ x, y }).filter(
      (state) => state === 'flag' || state === 'exploded',
    );
    if (flags.length !== this.cellAt(x, y)) return [];
    return this.neighbours(x, y).filter((cell) => canOpen(this.cellAt(cell.x, cell.y)));
  }
}
