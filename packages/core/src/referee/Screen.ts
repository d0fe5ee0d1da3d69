import type { CellState } from '../minesweeper/board/field.js';
import type { BoardView } from '../minesweeper/types.js';
import { type Answer, type Change, type Fields, letterOf, MOST_MOVES_AT_ONCE } from './protocol.js';

/** Enough for any one request's moves. A player who is further behind gets the whole position. */
const KEPT_CHANGES = 2 * MOST_MOVES_AT_ONCE;

const MASKED_CELLS: Partial<Record<CellState, CellState>> = {
  mine: 'covered',
  'wrong-flag': 'flag',
};

/** A state without what a loss would give away. */
export function masked(state: Fields): Fields {
  if ('code' in state) return state.status === 'won' ? state : { ...state, code: null };
  if (!('answer' in state)) return state;
  const { answer, solved, pattern, wordsLost } = state as {
    answer: string | null;
    solved: boolean;
    pattern: (string | null)[];
    wordsLost: string[];
  };
  return {
    ...state,
    answer: answer && !solved ? pattern.map((place) => place ?? '?').join('') : answer,
    wordsLost: wordsLost.map(() => '?'),
  };
}

const isSame = (a: unknown, b: unknown): boolean =>
  a === b || (typeof a === 'object' && JSON.stringify(a) === JSON.stringify(b));

/** All that the players of a game have been shown. Nothing reaches them that has not passed through here. */
export class Screen {
  count = 0;
  state: Fields;
  readonly #board: BoardView | undefined;
  readonly #letters: string[] = [];
  readonly #changes: Change[] = [];

  constructor(state: Fields, board: BoardView | undefined) {
    this.state = state;
    this.#board = board;
    for (const cell of this.allCells()) this.#letters.push(this.#letterAt(cell, true));
  }

  get size(): number {
    return this.#letters.length;
  }

  allCells(): number[] {
    const { width = 0, height = 0 } = this.#board?.getState() ?? {};
    return Array.from({ length: width * height }, (_, cell) => cell);
  }

  /** Shows the next position, of which at most `cells` have changed, and returns the change. */
  show(
    cause: Omit<Change, 'state'>,
    state: Fields,
    cells: readonly number[],
    isMasked: boolean,
  ): Change {
    const fields: Record<string, unknown> = {};
    for (const name in state)
      if (!isSame(state[name], this.state[name])) fields[name] = state[name];
    const changed = cells.filter((cell) => {
      const before = this.#letters[cell];
      this.#letters[cell] = this.#letterAt(cell, isMasked);
      return this.#letters[cell] !== before;
    });
    const shown = changed.map((cell) => this.#letters[cell]).join('');
    const change = { ...cause, state: fields, ...(shown && { cells: changed, shown }) };
    this.state = state;
    this.count++;
    if (this.#changes.push(change) > KEPT_CHANGES) this.#changes.shift();
    return change;
  }

  since(count: number | undefined): Pick<Answer, 'changes' | 'position'> {
    const missed = this.count - (count ?? Number.NaN);
    return missed >= 0 && missed <= this.#changes.length
      ? { changes: this.#changes.slice(this.#changes.length - missed) }
      : { position: { state: this.state, shown: this.#letters.join('') } };
  }

  /** What the game has in a cell, whether or not it is shown. */
  stateAt(cell: number): CellState {
    const { width, shape } = this.#board!.getState();
    const [x, y] = [cell % width, Math.floor(cell / width)];
    return shape?.[y]?.[x] === '_' ? 'covered' : this.#board!.cellAt(x, y);
  }

  #letterAt(cell: number, isMasked: boolean): string {
    const state = this.stateAt(cell);
    return letterOf((isMasked && MASKED_CELLS[state]) || state);
  }
}
