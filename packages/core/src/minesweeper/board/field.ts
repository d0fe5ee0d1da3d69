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
const COVERED = 0;
const QUESTION = 1;
const FLAG = 2;
const MINE = 3;
const EXPLODED = 4;
const WRONG_FLAG = 5;
const ZERO = 6;

/** All that is needed to take one move back. */
interface Edit {
  readonly cells: Int32Array;
  readonly before: Uint8Array;
  readonly flags: number;
  readonly safeCellsLeft: number;
}

export const NO_CELLS = new Int32Array(0);

/** The cells of one board, and the rules that change them. A move returns the cells it changed. */
export class Field {
  flags = 0;
  exploded = false;
  private safeCellsLeft: number;
  private readonly safeCells: number;
  private readonly graph: Graph;
  private readonly shown: Uint8Array;
  /** What each cell shows once opened. */
  private readonly hidden: Uint8Array;
  private readonly history: Edit[] = [];
  // The move in progress. Its list of changed cells doubles as the flood's queue.
  private readonly changed: Int32Array;
  private readonly changedFrom: Uint8Array;
  private changedCount = 0;

  constructor(graph: Graph, mines: number) {
    this.graph = graph;
    this.safeCells = graph.size - graph.missing.length - mines;
    this.safeCellsLeft = this.safeCells;
    this.shown = new Uint8Array(graph.size);
    this.hidden = new Uint8Array(graph.size);
    this.changed = new Int32Array(graph.size);
    this.changedFrom = new Uint8Array(graph.size);
  }

  get cleared(): boolean {
    return this.safeCellsLeft === 0 && !this.exploded;
  }

  get isAllClosed(): boolean {
    return this.safeCellsLeft === this.safeCells && !this.exploded;
  }

  get hasHistory(): boolean {
    return this.history.length > 0;
  }

  stateOf(cell: number): CellState {
    return STATES[this.shown[cell]!]!;
  }

  /** Must come before the first reveal. Marks made until then stay. */
  layMines(mineMap: Uint8Array): void {
    const { graph, hidden } = this;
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
    this.shown.forEach((_, cell) => {
      const closed = '.?F'.indexOf(symbols[cell]!);
      if (closed === FLAG) this.flags++;
      if (closed >= 0) this.shown[cell] = closed;
      else if (symbols[cell] !== '_') {
        this.shown[cell] = this.hidden[cell]!;
        this.safeCellsLeft--;
      }
    });
  }

  mark(cell: number, questionMarks: boolean): Int32Array {
    const shown = this.shown[cell]!;
    if (shown > FLAG) return NO_CELLS;
    return this.record(() => {
      const afterFlag = questionMarks ? QUESTION : COVERED;
      this.show(cell, shown === COVERED ? FLAG : shown === FLAG ? afterFlag : COVERED);
      if (shown === COVERED) this.flags++;
      if (shown === FLAG) this.flags--;
    });
  }

  reveal(cell: number): Int32Array {
    return this.open([cell]);
  }

  chord(cell: number): Int32Array {
    const neighbours = this.graph.neighbours(cell);
    const flags = neighbours.filter((neighbour) => this.shown[neighbour] === FLAG).length;
    return this.shown[cell] === ZERO + flags ? this.open(neighbours) : NO_CELLS;
  }

  undo(): Int32Array {
    const edit = this.history.pop();
    if (!edit) return NO_CELLS;
    edit.cells.forEach((cell, i) => {
      this.shown[cell] = edit.before[i]!;
    });
    this.flags = edit.flags;
    this.safeCellsLeft = edit.safeCellsLeft;
    this.exploded = false;
    return edit.cells;
  }

  /** The cells that show something else in another field of the same size. */
  cellsUnlike(other: Field): Int32Array {
    let count = 0;
    for (let cell = 0; cell < this.shown.length; cell++) {
      if (this.shown[cell] !== other.shown[cell]) this.changed[count++] = cell;
    }
    return this.changed.slice(0, count);
  }

  private open(cells: readonly number[]): Int32Array {
    const targets = cells.filter((cell) => this.shown[cell]! < FLAG);
    if (targets.length === 0) return NO_CELLS;
    return this.record(() => {
      for (const cell of targets) this.show(cell, this.hidden[cell]!);
      this.flood();
      const minesHit = targets.filter((cell) => this.hidden[cell] === EXPLODED).length;
      this.safeCellsLeft -= this.changedCount - minesHit;
      this.exploded = minesHit > 0;
      if (this.exploded) this.showMines();
      else if (this.cleared) this.flagMines();
    });
  }

  /** Breadth first along the graph's edges, from every zero that this move has opened. */
  private flood(): void {
    const { graph, shown, hidden, changed, changedFrom } = this;
    let end = this.changedCount;
    for (let next = 0; next < end; next++) {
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
    this.changedCount = end;
  }

  private showMines(): void {
    const { shown, hidden } = this;
    for (let cell = 0; cell < shown.length; cell++) {
      const isMine = hidden[cell] === EXPLODED;
      if (isMine && shown[cell]! < FLAG) this.show(cell, MINE);
      else if (!isMine && shown[cell] === FLAG) this.show(cell, WRONG_FLAG);
    }
  }

  private flagMines(): void {
    const { shown } = this;
    for (let cell = 0; cell < shown.length; cell++) {
      if (shown[cell]! >= FLAG || this.hidden[cell] !== EXPLODED) continue;
      this.show(cell, FLAG);
      this.flags++;
    }
  }

  private show(cell: number, state: number): void {
    this.changed[this.changedCount] = cell;
    this.changedFrom[this.changedCount++] = this.shown[cell]!;
    this.shown[cell] = state;
  }

  private record(move: () => void): Int32Array {
    const { flags, safeCellsLeft } = this;
    this.changedCount = 0;
    move();
    const cells = this.changed.slice(0, this.changedCount);
    const before = this.changedFrom.slice(0, this.changedCount);
    this.history.push({ cells, before, flags, safeCellsLeft });
    return cells;
  }
}
