import type { Graph } from '../board/graph.js';

export const UNKNOWN = 0;
export const MINE = 1;
/** Proved safe, but not open, so its number is not known yet. */
export const SAFE = 2;
export const OPEN = 3;

/** What has been seen or proved about a board. It knows nothing of flags or of the real mines. */
export class Knowledge {
  readonly graph: Graph;
  readonly status: Uint8Array;
  /** For an open cell, the mines among its unknown neighbours. */
  readonly need: Int8Array;
  readonly unknownAround: Uint8Array;
  unknownCells = 0;
  minesLeft = 0;
  /** Cells proved safe, in that order. Whoever opens them takes them off. */
  readonly provedSafe: number[] = [];
  /** Open cells whose surroundings have changed since each rule last looked. Repeats are harmless. */
  readonly dueForSingles: number[] = [];
  readonly dueForPairs: number[] = [];

  constructor(graph: Graph, mines: number) {
    this.graph = graph;
    this.status = new Uint8Array(graph.size);
    this.need = new Int8Array(graph.size);
    this.unknownAround = new Uint8Array(graph.size);
    this.unknownCells = graph.size - graph.missing.length;
    // An open cell with no neighbours takes no part in anything.
    for (const cell of graph.missing) this.status[cell] = OPEN;
    this.minesLeft = mines;
    for (let cell = 0; cell < graph.size; cell++)
      this.unknownAround[cell] = graph.edges(cell).length;
  }

  /** Reuses this one's memory, since a search makes thousands of copies. */
  copy(other: Knowledge): this {
    this.status.set(other.status);
    this.need.set(other.need);
    this.unknownAround.set(other.unknownAround);
    this.unknownCells = other.unknownCells;
    this.minesLeft = other.minesLeft;
    this.provedSafe.length = 0;
    this.dueForSingles.length = 0;
    this.dueForPairs.length = 0;
    return this;
  }

  open(cell: number, minesAround: number): void {
    if (this.status[cell] === UNKNOWN) this.settle(cell, OPEN);
    this.status[cell] = OPEN;
    this.need[cell]! += minesAround;
    this.dueForSingles.push(cell);
  }

  prove(cell: number, status: typeof MINE | typeof SAFE): void {
    this.settle(cell, status);
    if (status === SAFE) this.provedSafe.push(cell);
  }

  unknownNeighbours(cell: number): number[] {
    const found: number[] = [];
    const edges = this.graph.edges(cell);
    for (let i = 0; i < edges.length; i++) {
      if (this.status[cell + edges[i]!] === UNKNOWN) found.push(cell + edges[i]!);
    }
    return found;
  }

  numbersAround(cell: number): number[] {
    return this.graph.neighbours(cell).filter((neighbour) => this.status[neighbour] === OPEN);
  }

  /** The open cells that still touch an unknown one. */
  activeNumbers(): number[] {
    const { status, unknownAround } = this;
    const numbers: number[] = [];
    for (let cell = 0; cell < status.length; cell++) {
      if (status[cell] === OPEN && unknownAround[cell] !== 0) numbers.push(cell);
    }
    return numbers;
  }

  cellsThatAre(wanted: number): number[] {
    const { status } = this;
    const cells: number[] = [];
    for (let cell = 0; cell < status.length; cell++) if (status[cell] === wanted) cells.push(cell);
    return cells;
  }

  private settle(cell: number, newStatus: number): void {
    const { status, need, unknownAround } = this;
    const mines = newStatus === MINE ? 1 : 0;
    status[cell] = newStatus;
    this.unknownCells--;
    this.minesLeft -= mines;
    const edges = this.graph.edges(cell);
    for (let i = 0; i < edges.length; i++) {
      const neighbour = cell + edges[i]!;
      unknownAround[neighbour]!--;
      need[neighbour]! -= mines;
      if (status[neighbour] === OPEN) this.dueForSingles.push(neighbour);
    }
  }
}
