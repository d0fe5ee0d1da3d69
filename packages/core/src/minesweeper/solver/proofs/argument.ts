import { type Point, pointOf } from '../../board/graph.js';
import { type Knowledge, MINE, UNKNOWN } from '../knowledge.js';
import type { ProofNumber, ProofStep } from './types.js';

/** An open number, the cells around it that are still in doubt, and the mines that they hold. */
export interface Clue {
  readonly cell: number;
  readonly cells: number[];
  readonly mines: number[];
  readonly need: number;
}

/**
 * One use of a rule. For a pair, the first number needs more mines: either they `fill` the second,
 * or the second's limit `forces` the rest into the first's own cells.
 */
export interface Inference {
  readonly rule: 'number' | 'fills' | 'forces' | 'count';
  readonly numbers: readonly number[];
}

interface Step extends Omit<ProofStep, 'numbers' | 'cells'> {
  readonly clues: Clue[];
  readonly cells: number[];
}

export type Outcome = 'nothing' | 'progress' | 'contradiction';

/** What it means for `cells` cells to hold exactly `mines` mines. */
export function outcomeOf(mines: number, cells: number): Outcome {
  if (mines < 0 || mines > cells) return 'contradiction';
  return cells > 0 && (mines === 0 || mines === cells) ? 'progress' : 'nothing';
}

const outside = (cells: number[], others: number[]): number[] =>
  cells.filter((cell) => !others.includes(cell));

/** A proof as it is written, step by step, on top of what is known. It never changes that knowledge. */
export class Argument {
  readonly known: Knowledge;
  /** Whether each cell that the steps have settled is a mine. */
  readonly settled = new Map<number, boolean>();
  /** The numbers around those cells, in the order in which they were reached. */
  readonly reached = new Set<number>();
  minesLeft: number;
  isContradicted = false;
  private readonly steps: Step[] = [];
  private readonly clues = new Map<number, Clue>();

  constructor(known: Knowledge) {
    this.known = known;
    this.minesLeft = known.minesLeft;
  }

  /** How much there is to read. Each term of a sum counts as half a step. */
  get length(): number {
    const terms = (step: Step): number => (step.rule === 'count' ? step.clues.length : 0);
    return this.steps.reduce((sum, step) => sum + 1 + terms(step) / 2, 0);
  }

  get cellsLeft(): number {
    return this.known.unknownCells - this.settled.size;
  }

  clue(cell: number): Clue {
    const remembered = this.clues.get(cell);
    if (remembered) return remembered;
    const { graph, status, need } = this.known;
    const around = graph.neighbours(cell);
    const clue = {
      cell,
      cells: around.filter((each) => status[each] === UNKNOWN && !this.settled.has(each)),
      mines: around.filter((each) => status[each] === MINE || this.settled.get(each)),
      need: need[cell]! - around.filter((each) => this.settled.get(each)).length,
    };
    this.clues.set(cell, clue);
    return clue;
  }

  suppose(cell: number, isMine: boolean): void {
    this.settle('suppose', [], [cell], Number(isMine));
  }

  /** Ends a supposition that has met a contradiction. */
  concludeOtherwise(): void {
    const { cells, atLeast, minesLeft } = this.steps[0]!;
    const mines = 1 - atLeast;
    this.steps.push({
      rule: 'therefore',
      clues: [],
      cells,
      atLeast: mines,
      atMost: mines,
      minesLeft,
    });
  }

  /** What an inference would give, without making it. */
  outcome({ rule, numbers }: Inference): Outcome {
    const clues = numbers.map((number) => this.clue(number));
    if (rule === 'count') {
      const seen = clues.flatMap((clue) => clue.cells);
      if (new Set(seen).size < seen.length) return 'nothing';
      return outcomeOf(this.spareMines(clues), this.cellsLeft - seen.length);
    }
    const [first, second] = clues as [Clue, Clue];
    if (rule === 'number') return outcomeOf(first.need, first.cells.length);
    const own = outside(first.cells, second.cells).length;
    // Where one of the two is enough, a pair would say it the long way round.
    if (second.need <= 0 || first.need >= first.cells.length || own === first.cells.length)
      return 'nothing';
    const excess = first.need - own - second.need;
    if (excess !== 0) return excess > 0 && rule === 'fills' ? 'contradiction' : 'nothing';
    const gained = rule === 'forces' ? own : outside(second.cells, first.cells).length;
    return gained > 0 ? 'progress' : 'nothing';
  }

  /** Writes an inference down, if it gives anything. */
  apply(inference: Inference): void {
    if (this.outcome(inference) === 'nothing') return;
    const clues = inference.numbers.map((number) => this.clue(number));
    const [first, second] = clues as [Clue, Clue];
    if (inference.rule === 'number') this.settle('number', clues, first.cells, first.need);
    else if (inference.rule === 'count') this.count(clues);
    else this.compare(first, second, inference.rule);
  }

  toProof(): ProofStep[] {
    const { width } = this.known.graph;
    const points = (cells: number[]): Point[] => cells.map((cell) => pointOf(width, cell));
    const numberOf = ({ cell, cells, mines, need }: Clue): ProofNumber => ({
      ...pointOf(width, cell),
      value: need + mines.length,
      mines: points(mines),
      cells: points(cells),
    });
    return this.steps.map(({ clues, cells, ...step }) => ({
      ...step,
      numbers: clues.map(numberOf),
      cells: points(cells),
    }));
  }

  private spareMines(clues: Clue[]): number {
    return clues.reduce((left, clue) => left - clue.need, this.minesLeft);
  }

  private count(clues: Clue[]): void {
    const seen = new Set(clues.flatMap((clue) => clue.cells));
    const rest = this.known
      .cellsThatAre(UNKNOWN)
      .filter((cell) => !seen.has(cell) && !this.settled.has(cell));
    this.settle('count', clues, rest, this.spareMines(clues));
  }

  private compare(greater: Clue, lesser: Clue, rule: 'fills' | 'forces'): void {
    const own = outside(greater.cells, lesser.cells);
    const cells = outside(greater.cells, own);
    const shared = { cells, minesLeft: this.minesLeft };
    if (rule === 'fills') {
      const atLeast = greater.need - own.length;
      const clues = [greater, lesser];
      this.steps.push({ ...shared, rule: 'at-least', clues, atLeast, atMost: cells.length });
      this.settle('rest', [lesser], outside(lesser.cells, cells), lesser.need - atLeast);
    } else {
      const clues = [lesser, greater];
      this.steps.push({ ...shared, rule: 'at-most', clues, atLeast: 0, atMost: lesser.need });
      this.settle('rest', [greater], own, own.length);
    }
  }

  /** Adds a step that gives cells no mines, nothing but mines, or a number that they cannot hold. */
  private settle(rule: Step['rule'], clues: Clue[], cells: number[], mines: number): void {
    const [atLeast, atMost] = [Math.max(0, mines), Math.min(cells.length, mines)];
    this.steps.push({ rule, clues, cells, atLeast, atMost, minesLeft: this.minesLeft });
    this.isContradicted = atLeast > atMost;
    if (this.isContradicted) return;
    this.minesLeft -= mines;
    for (const cell of cells) {
      this.settled.set(cell, mines > 0);
      for (const number of this.known.numbersAround(cell)) {
        this.clues.delete(number);
        this.reached.add(number);
      }
    }
  }
}
