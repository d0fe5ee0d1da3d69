import { type Point, pointOf } from '../minesweeper/graph.js';
import { bestGuess } from './bestMove.js';
import { shortestCases } from './cases.js';
import { type Knowledge, MINE, UNKNOWN } from './knowledge.js';

import { type Position, readFlags, readPosition, weighPosition } from './position.js';
import { findOverlap } from './rules.js';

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
}

/** One step for a player to take. */
export interface Hint extends Point {
  /** `unflag` points out a flag on a cell that is proved safe. A `guess` is a reveal that can lose. */
  readonly action: 'reveal' | 'flag' | 'unflag' | 'guess';
  /** The chance of a mine in the cell. */
  readonly probability: number;
  /** False for a guess in a position too tangled to count: its chance is an estimate, and a safe cell may exist. */
  readonly exact: boolean;
  readonly reason: HintReason;
}

interface Step {
  readonly cell: number;
  readonly type: HintReason['type'];
  readonly numbers: number[];
}

/** The simplest step that a person could take next, and why. Null if nothing is left to do. */
export function hint(position: Position): Hint | null {
  const seen = readPosition(position);
  const { graph } = seen;
  const flags = readFlags(position);
  const solved = readPosition(position);
  const odds = weighPosition(solved);
  const { chances } = odds;

  const covered = seen.cellsThatAre(UNKNOWN);
  if (covered.every((cell) => chances[cell] === 1)) return null;
  const wrongFlags = covered.filter((cell) => flags.has(cell) && chances[cell] === 0);
  // A player builds on their flags, so the proved ones count as known.
  for (const cell of covered) if (chances[cell] === 1 && flags.has(cell)) seen.prove(cell, MINE);
  const certain = covered.filter(
    (cell) => seen.status[cell] === UNKNOWN && chances[cell]! % 1 === 0,
  );
  // A wrong flag comes before all else. Among equally simple steps, opening comes before flagging.
  const wanted =
    wrongFlags.length > 0 ? wrongFlags : certain.sort((a, b) => chances[a]! - chances[b]!);

  const { cell, type, numbers }: Step =
    wanted.length > 0
      ? (simpleStep(seen, wanted) ?? longStep(seen, wanted))
      : { cell: bestGuess(solved, odds), type: 'guess', numbers: [] };
  const probability = chances[cell]!;
  const onSafeCell = flags.has(cell) ? 'unflag' : 'reveal';
  const around = new Set(numbers.flatMap((number) => graph.neighbours(number)));
  const points = (cells: number[]): Point[] => cells.map((each) => pointOf(graph.width, each));
  return {
    ...pointOf(graph.width, cell),
    action: type === 'guess' ? 'guess' : probability === 1 ? 'flag' : onSafeCell,
    probability,
    exact: odds.exact || type !== 'guess',
    reason: {
      type,
      numbers: points(numbers),
      mines: points([...around].filter((each) => seen.status[each] === MINE)),
    },
  };
}

function simpleStep(seen: Knowledge, wanted: number[]): Step | null {
  for (const cell of wanted) {
    for (const number of seen.numbersAround(cell)) {
      if (seen.need[number] === 0) return { cell, type: 'satisfied', numbers: [number] };
      if (seen.need[number] === seen.unknownAround[number])
        return { cell, type: 'needs-all', numbers: [number] };
    }
  }
  for (const cell of wanted) {
    for (const number of seen.numbersAround(cell)) {
      const overlap = findOverlap(seen, number, cell);
      if (overlap) return { cell, type: 'overlap', numbers: overlap.numbers };
    }
  }
  // With no mine left, or nothing else, the count alone is as plain as one number.
  const isPlainCount = seen.minesLeft === 0 || seen.minesLeft === seen.unknownCells;
  return isPlainCount ? { cell: wanted[0]!, type: 'mine-count', numbers: [] } : null;
}

function longStep(seen: Knowledge, wanted: number[]): Step {
  const cases = shortestCases(seen, wanted);
  return cases
    ? { ...cases, type: 'cases' }
    : { cell: wanted[0]!, type: 'mine-count', numbers: seen.activeNumbers() };
}
