import { cellOf, type Point, pointOf } from '../../board/graph.js';
import { type Knowledge, MINE } from '../knowledge.js';
import { findOverlap } from '../rules.js';
import { Argument, type Inference } from './argument.js';
import { shortestCases } from './cases.js';
import { shortestChain } from './chains.js';
import { patternOf } from './patterns.js';
import type { Pattern, ProofStep } from './types.js';

/** Why a hint holds. */
export interface HintReason {
  /**
   * - `satisfied`: the number already touches all its mines.
   * - `needs-all`: the number needs every covered cell around it.
   * - `overlap`: two numbers share cells, which settles those that they do not share.
   * - `cases`: every way to meet these numbers agrees on the cell.
   * - `mine-count`: so does every way that also uses the right total of mines.
   * - `guess`: nothing is certain.
   */
  readonly type: 'satisfied' | 'needs-all' | 'overlap' | 'cases' | 'mine-count' | 'guess';
  /** The open numbers that the reasoning uses. */
  readonly numbers: Point[];
  /** The mines around those numbers that it relies on. Each is proved, and no flag is trusted. */
  readonly mines: Point[];
  /** The reasoning, step by step. A guess has none, nor has a cell for which no short proof was found. */
  readonly proof?: ProofStep[] | undefined;
  /** The name of an `overlap` that players know by sight. */
  readonly pattern?: Pattern | undefined;
  /** The cells of that pattern's numbers, in the order of its name. */
  readonly patternCells?: Point[] | undefined;
}

export interface ReasonedCell {
  readonly cell: number;
  readonly reason: HintReason;
}

function reasonOf(seen: Knowledge, type: HintReason['type'], numbers: number[]): HintReason {
  const { graph, status } = seen;
  const around = new Set(numbers.flatMap((number) => graph.neighbours(number)));
  const points = (cells: number[]): Point[] => cells.map((cell) => pointOf(graph.width, cell));
  return {
    type,
    numbers: points(numbers),
    mines: points([...around].filter((cell) => status[cell] === MINE)),
  };
}

function proofOf(seen: Knowledge, ...inferences: Inference[]): ProofStep[] {
  const argument = new Argument(seen);
  for (const inference of inferences) argument.apply(inference);
  return argument.toProof();
}

/** The first of some cells that one number settles. */
export function bySingleNumber(seen: Knowledge, cells: readonly number[]): ReasonedCell | null {
  const { need, unknownAround } = seen;
  for (const cell of cells) {
    const number = seen
      .numbersAround(cell)
      .find((each) => need[each] === 0 || need[each] === unknownAround[each]);
    if (number === undefined) continue;
    const reason = reasonOf(seen, need[number] === 0 ? 'satisfied' : 'needs-all', [number]);
    return {
      cell,
      reason: { ...reason, proof: proofOf(seen, { rule: 'number', numbers: [number] }) },
    };
  }
  return null;
}

function byPair(seen: Knowledge, cells: readonly number[]): ReasonedCell | null {
  for (const cell of cells) {
    for (const number of seen.numbersAround(cell)) {
      const overlap = findOverlap(seen, number, cell);
      if (!overlap) continue;
      const { numbers } = overlap;
      const inference: Inference = overlap.mines.includes(cell)
        ? { rule: 'forces', numbers }
        : { rule: 'fills', numbers: [...numbers].reverse() };
      const proof = proofOf(seen, inference);
      if (proof.length === 0) {
        // The other number is enough by itself for the shared cells, so two single steps say it.
        const singles = [...numbers]
          .reverse()
          .map((each): Inference => ({ rule: 'number', numbers: [each] }));
        return {
          cell,
          reason: { ...reasonOf(seen, 'overlap', numbers), proof: proofOf(seen, ...singles) },
        };
      }
      const pattern = patternOf(seen, numbers);
      const reason = { ...reasonOf(seen, 'overlap', numbers), proof, ...pattern };
      return { cell, reason };
    }
  }
  return null;
}

function byChain(
  seen: Knowledge,
  cells: readonly number[],
  chances: Float64Array,
): ReasonedCell | null {
  const chain = shortestChain(seen, cells, chances);
  if (!chain) return null;
  const proof = chain.argument.toProof();
  const numbers = proof.flatMap((step) =>
    step.numbers.map((each) => cellOf(seen.graph.width, each)),
  );
  const type = proof.some(({ rule }) => rule === 'count') ? 'mine-count' : 'cases';
  return { cell: chain.cell, reason: { ...reasonOf(seen, type, [...new Set(numbers)]), proof } };
}

function withoutProof(seen: Knowledge, cells: readonly number[]): ReasonedCell {
  const cases = shortestCases(seen, cells);
  return cases
    ? { cell: cases.cell, reason: reasonOf(seen, 'cases', cases.numbers) }
    : { cell: cells[0]!, reason: reasonOf(seen, 'mine-count', seen.activeNumbers()) };
}

/** Of some certain cells, the one with the simplest reason. Earlier cells win a tie. */
export function simplestOf(
  seen: Knowledge,
  cells: readonly number[],
  chances: Float64Array,
): ReasonedCell {
  return (
    bySingleNumber(seen, cells) ??
    byPair(seen, cells) ??
    byChain(seen, cells, chances) ??
    withoutProof(seen, cells)
  );
}
