import { type Point, pointOf } from '../minesweeper/graph.js';
import { bestGuess } from './bestMove.js';
import { type Knowledge, MINE, OPEN, UNKNOWN } from './knowledge.js';
import { weigh } from './odds.js';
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
  readonly reason: HintReason;
}

interface Step {
  readonly cell: number;
  readonly type: HintReason['type'];
  readonly numbers: number[];
}

/** How far a case analysis is trimmed to the numbers that matter; past this it names them all. */
const MAX_NUMBERS_TO_TRIM = 60;
const MAX_CELLS_TO_COMPARE = 6;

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
  // A player builds on their flags, so the proved ones count as known. A wrong flag comes before
  // any other step, and may take every proved mine to explain.
  for (const cell of covered) {
    if (chances[cell] === 1 && (flags.has(cell) || wrongFlags.length > 0)) seen.prove(cell, MINE);
  }
  const certain = covered.filter(
    (cell) => seen.status[cell] === UNKNOWN && chances[cell]! % 1 === 0,
  );
  // Opening a cell gets further than flagging one, so among equally simple steps it comes first.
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
    reason: {
      type,
      numbers: points(numbers),
      mines: points([...around].filter((each) => seen.status[each] === MINE)),
    },
  };
}

function numbersAround({ graph, status }: Knowledge, cell: number): number[] {
  return graph.neighbours(cell).filter((neighbour) => status[neighbour] === OPEN);
}

function simpleStep(seen: Knowledge, wanted: number[]): Step | null {
  for (const cell of wanted) {
    for (const number of numbersAround(seen, cell)) {
      if (seen.need[number] === 0) return { cell, type: 'satisfied', numbers: [number] };
      if (seen.need[number] === seen.unknownAround[number])
        return { cell, type: 'needs-all', numbers: [number] };
    }
  }
  for (const cell of wanted) {
    for (const number of numbersAround(seen, cell)) {
      const overlap = findOverlap(seen, number, cell);
      if (overlap) return { cell, type: 'overlap', numbers: overlap.numbers };
    }
  }
  // With no mine left, or nothing else, the count alone is as plain as one number.
  const isPlainCount = seen.minesLeft === 0 || seen.minesLeft === seen.unknownCells;
  return isPlainCount ? { cell: wanted[0]!, type: 'mine-count', numbers: [] } : null;
}

function longStep(seen: Knowledge, wanted: number[]): Step {
  const active = seen.activeNumbers();
  const { chances, regions } = weigh(seen, { onlyFrom: active })!;
  const proves = (numbers: number[], cell: number): boolean =>
    weigh(seen, { onlyFrom: numbers })!.chances[cell]! % 1 === 0;

  const steps = wanted
    .filter((cell) => chances[cell]! % 1 === 0)
    .slice(0, MAX_CELLS_TO_COMPARE)
    .map((cell): Step => {
      const region = regions.find(({ boxes }) => boxes.some((box) => box.cells.includes(cell)))!;
      let numbers = region.clues.map((clue) => clue.cell);
      for (const spare of numbers.length <= MAX_NUMBERS_TO_TRIM ? numbers : []) {
        const fewer = numbers.filter((number) => number !== spare);
        if (proves(fewer, cell)) numbers = fewer;
      }
      return { cell, type: 'cases', numbers };
    });
  const [shortest] = steps.sort((a, b) => a.numbers.length - b.numbers.length);
  return shortest ?? { cell: wanted[0]!, type: 'mine-count', numbers: active };
}
