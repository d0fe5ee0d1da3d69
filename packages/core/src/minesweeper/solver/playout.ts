import type { Graph } from '../board/graph.js';
import { Knowledge, MINE, OPEN, SAFE, UNKNOWN } from './knowledge.js';
import { weigh } from './odds.js';
import { applyOverlap, applySingles } from './rules.js';

/** A real board, played by logic. The mines serve only to answer for cells that are opened. */
export class Playout {
  readonly known: Knowledge;
  mineMap: Uint8Array;
  private readonly blank: Knowledge;
  private readonly minesAround: Uint8Array;
  private readonly chances: Float64Array;

  constructor(graph: Graph, mines: number) {
    this.known = new Knowledge(graph, mines);
    this.blank = new Knowledge(graph, mines);
    this.mineMap = new Uint8Array(0);
    this.minesAround = new Uint8Array(graph.size);
    this.chances = new Float64Array(graph.size);
  }

  /** Whether every safe cell is open, or is proved safe by the total of mines. */
  get isCleared(): boolean {
    return this.known.minesLeft === 0 || this.known.minesLeft === this.known.unknownCells;
  }

  begin(mineMap: Uint8Array, start: number): void {
    this.mineMap = mineMap;
    this.known.copy(this.blank);
    this.minesAround.fill(0);
    for (let cell = 0; cell < mineMap.length; cell++) if (mineMap[cell]) this.countMine(cell, 1);
    this.open(start);
  }

  open(cell: number): void {
    this.known.open(cell, this.minesAround[cell]!);
  }

  /** Adds or removes a mine in an unknown cell, and corrects the open numbers around it. */
  setMine(cell: number, isMine: boolean): void {
    const { graph, status, need, dueForSingles } = this.known;
    const change = isMine ? 1 : -1;
    this.mineMap[cell]! += change;
    this.countMine(cell, change);
    for (const edge of graph.edges(cell)) {
      if (status[cell + edge] !== OPEN) continue;
      need[cell + edge]! += change;
      dueForSingles.push(cell + edge);
    }
  }

  /** Opens all that one number at a time can prove. */
  playSingles(): void {
    const { known } = this;
    applySingles(known);
    while (known.provedSafe.length > 0) {
      while (known.provedSafe.length > 0) this.open(known.provedSafe.pop()!);
      applySingles(known);
    }
  }

  /** Opens all that one number, or two that overlap, can prove. */
  playSimpleRules(): void {
    do this.playSingles();
    while (applyOverlap(this.known));
  }

  /** Opens all that any reasoning can prove, and says whether that cleared the board. */
  playAllLogic(steps: number): boolean {
    const { known, chances } = this;
    for (;;) {
      this.playSimpleRules();
      if (this.isCleared) return true;
      weigh(known, { steps, into: chances });
      for (let cell = 0; cell < chances.length; cell++) {
        if (known.status[cell] !== UNKNOWN) continue;
        if (chances[cell] === 0) known.prove(cell, SAFE);
        else if (chances[cell] === 1) known.prove(cell, MINE);
      }
      if (known.provedSafe.length === 0) return this.isCleared;
    }
  }

  private countMine(cell: number, change: number): void {
    const edges = this.known.graph.edges(cell);
    for (let i = 0; i < edges.length; i++) this.minesAround[cell + edges[i]!]! += change;
  }
}
