import type { Graph } from './graph.js';

/** What a cell shows. A number is an open cell with that many mines around it. */
export type CellState =
  | 'covered'
  | 'flag'
  | 'question'
  | 0
  | 1
  | 2
  | 3
  | 4
  | 5
  | 6
  | 7
  | 8
  | 'mine'
  | 'exploded'
  | 'wrong-flag';

// A cell is stored as its index in this list. The two states that can be opened come first, so
// that the flood tells them from the rest with one comparison.
// biome-ignore format: one row for each kind of state
const STATES: readonly CellState[] = [
  'covered', 'question', 'flag',
  'mine', 'exploded', 'wrong-flag',
  0, 1, 2, 3, 4, 5, 6, 7, 8,
];
const FLAG = 2;
const MINE = 3;
const EXPLODED = 4;
const WRONG_FLAG = 5;
const ZERO = 6;

/** What a closed cell is marked with. */
export type Mark = 'none' | 'question' | 'flag';

/** In the order of `STATES`. */
export const MARKS: readonly Mark[] = ['none', 'question', 'flag'];

export const NO_CELLS = new Int32Array(0);

/**
 * The cells of one board, and the rules that change them. A move returns the cells it changed,
 * as a list that holds only until the next move.
 */
export class Field {
  /** With the mines that cost a life, which count as flags do. */
  flags = 0;
  livesLost = 0;
  readonly #lives: number;
  #safeCellsLeft: number;
  readonly #safeCells: number;
  readonly #mines: number;
  readonly #graph: Graph;
  readonly #shown: Uint8Array;
  /** What each cell shows once opened. */
  readonly #hidden: Uint8Array;
  /** Four numbers for each move: where its changes begin, and the flags, safe cells and lost lives before it. */
  readonly #edits: number[] = [];
  // The changes of all moves, as one stack. Its top doubles as the flood's queue.
  #changed: Int32Array;
  #changedFrom: Uint8Array;
  #changedCount = 0;

  constructor(graph: Graph, mines: number, lives = 1) {
    this.#lives = lives;
    this.#graph = graph;
    this.#mines = mines;
    this.#safeCells = graph.size - graph.missing.length - mines;
    this.#safeCellsLeft = this.#safeCells;
    this.#shown = new Uint8Array(graph.size);
    this.#hidden = new Uint8Array(graph.size);
    this.#changed = new Int32Array(graph.size);
    this.#changedFrom = new Uint8Array(graph.size);
  }

  get exploded(): boolean {
    return this.livesLost === this.#lives;
  }

  get cleared(): boolean {
    return this.#safeCellsLeft === 0 && !this.exploded;
  }

  get isAllClosed(): boolean {
    return this.progress === 0;
  }

  /** Grows with every move that opens anything. */
  get progress(): number {
    return this.#safeCells - this.#safeCellsLeft + this.livesLost;
  }

  get hasHistory(): boolean {
    return this.#edits.length > 0;
  }

  stateOf(cell: number): CellState {
    return STATES[this.#shown[cell]!]!;
  }

  /** A cell as the solver takes it: its number, `X` for a mine that was hit, or `.`. */
  symbolOf(cell: number): string {
    const shown = this.#shown[cell]!;
    return shown >= ZERO ? `${shown - ZERO}` : shown === EXPLODED ? 'X' : '.';
  }

  /** Whether other mines would have shown all the same. */
  fits(mineMap: Uint8Array): boolean {
    const other = new Field(this.#graph, 0);
    other.layMines(mineMap);
    return this.#shown.every((shown, cell) => shown <= FLAG || shown === other.#hidden[cell]);
  }

  /** Must come before the first reveal, or fit what is open. Marks stay. */
  layMines(mineMap: Uint8Array): void {
    const graph = this.#graph;
    const hidden = this.#hidden;
    hidden.fill(ZERO);
    for (let cell = 0; cell < mineMap.length; cell++) {
      if (mineMap[cell] === 0) continue;
      hidden[cell] = EXPLODED;
      const edges = graph.edges(cell);
      for (let i = 0; i < edges.length; i++) {
        const neighbour = cell + edges[i]!;
        hidden[neighbour]! += 1 - mineMap[neighbour]!;
      }
    }
  }

  /** Shows a checked position, as no move. */
  setUp(symbols: string): void {
    this.#shown.forEach((_, cell) => {
      const closed = '.?F'.indexOf(symbols[cell]!);
      if (closed === FLAG) this.flags++;
      if (closed >= 0) this.#shown[cell] = closed;
      else if (symbols[cell] !== '_') {
        this.#shown[cell] = this.#hidden[cell]!;
        this.#safeCellsLeft--;
      }
    });
  }

  /** Undefined for a cell that is not closed. */
  markOf(cell: number): Mark | undefined {
    return MARKS[this.#shown[cell]!];
  }

  mark(cell: number, mark: Mark): Int32Array {
    return this.#record(1, () => {
      this.flags += Number(mark === 'flag') - Number(this.#shown[cell] === FLAG);
      this.#show(cell, MARKS.indexOf(mark));
    });
  }

  reveal(cell: number): Int32Array {
    return this.#open([cell]);
  }

  chord(cell: number): Int32Array {
    const neighbours = this.#graph.neighbours(cell);
    const flags = neighbours.filter((each) => [FLAG, EXPLODED].includes(this.#shown[each]!)).length;
    return this.#shown[cell] === ZERO + flags ? this.#open(neighbours) : NO_CELLS;
  }

  /** Takes back the latest move. There must be one. */
  undo(): Int32Array {
    const [from = 0, flags = 0, safeCellsLeft = 0, livesLost = 0] = this.#edits.splice(-4);
    const cells = this.#changed.subarray(from, this.#changedCount);
    cells.forEach((cell, i) => {
      this.#shown[cell] = this.#changedFrom[from + i]!;
    });
    this.#changedCount = from;
    this.flags = flags;
    this.#safeCellsLeft = safeCellsLeft;
    this.livesLost = livesLost;
    return cells;
  }

  /** The cells that show something else in another field of the same size. Ask before any move. */
  cellsUnlike(other: Field): Int32Array {
    let count = 0;
    for (let cell = 0; cell < this.#shown.length; cell++) {
      if (this.#shown[cell] !== other.#shown[cell]) this.#changed[count++] = cell;
    }
    return this.#changed.subarray(0, count);
  }

  #open(cells: readonly number[]): Int32Array {
    const targets = cells.filter((cell) => this.#shown[cell]! < FLAG);
    if (targets.length === 0) return NO_CELLS;
    return this.#record(this.#safeCellsLeft + this.#mines, (from) => {
      for (const cell of targets) this.#show(cell, this.#hidden[cell]!);
      this.#flood(from);
      const minesHit = targets.filter((cell) => this.#hidden[cell] === EXPLODED).length;
      this.#safeCellsLeft -= this.#changedCount - from - minesHit;
      if (minesHit > 0) this.livesLost++;
      if (this.exploded) this.#showMines();
      else this.flags += minesHit;
      if (this.cleared) this.#flagMines();
    });
  }

  /** Breadth first along the graph's edges, from every zero that this move has opened. */
  #flood(from: number): void {
    const graph = this.#graph;
    const shown = this.#shown;
    const hidden = this.#hidden;
    const changed = this.#changed;
    const changedFrom = this.#changedFrom;
    let end = this.#changedCount;
    for (let next = from; next < end; next++) {
      const cell = changed[next]!;
      if (hidden[cell] !== ZERO) continue;
      const edges = graph.edges(cell);
      for (let i = 0; i < edges.length; i++) {
        const neighbour = cell + edges[i]!;
        const state = shown[neighbour]!;
        if (state >= FLAG) continue;
        // This is `show`, written out to keep the hottest loop on local variables.
        changed[end] = neighbour;
        changedFrom[end++] = state;
        shown[neighbour] = hidden[neighbour]!;
      }
    }
    this.#changedCount = end;
  }

  #showMines(): void {
    const shown = this.#shown;
    const hidden = this.#hidden;
    for (let cell = 0; cell < shown.length; cell++) {
      const isMine = hidden[cell] === EXPLODED;
      if (isMine && shown[cell]! < FLAG) this.#show(cell, MINE);
      else if (!isMine && shown[cell] === FLAG) this.#show(cell, WRONG_FLAG);
    }
  }

  #flagMines(): void {
    const shown = this.#shown;
    for (let cell = 0; cell < shown.length; cell++) {
      if (shown[cell]! >= FLAG || this.#hidden[cell] !== EXPLODED) continue;
      this.#show(cell, FLAG);
      this.flags++;
    }
  }

  #show(cell: number, state: number): void {
    this.#changed[this.#changedCount] = cell;
    this.#changedFrom[this.#changedCount++] = this.#shown[cell]!;
    this.#shown[cell] = state;
  }

  /** Makes a move that changes at most `most` cells, each of them once. */
  #record(most: number, move: (from: number) => void): Int32Array {
    const changed = this.#changed;
    const changedFrom = this.#changedFrom;
    const from = this.#changedCount;
    if (from + most > changed.length) {
      const room = Math.ceil(1.25 * (from + most));
      this.#changed = new Int32Array(room);
      this.#changed.set(changed);
      this.#changedFrom = new Uint8Array(room);
      this.#changedFrom.set(changedFrom);
    }
    this.#edits.push(from, this.flags, this.#safeCellsLeft, this.livesLost);
    move(from);
    return this.#changed.subarray(from, this.#changedCount);
  }
}
