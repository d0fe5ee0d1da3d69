import { invalid } from '../../common/errors.js';
import { type Point, pointOf } from '../board/graph.js';
import { bestGuess } from './bestMove.js';
import { type Knowledge, MINE, SAFE, UNKNOWN } from './knowledge.js';
import {
  checkSingles,
  type Position,
  readCell,
  readFlags,
  readPosition,
  weighPosition,
} from './position.js';
import { bySingleNumber, type HintReason, type ReasonedCell, simplestOf } from './proofs/reason.js';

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

/** On a larger board, a step that one number proves does not wait for the rest to be weighed. */
const LARGEST_ALWAYS_WEIGHED = 10_000;

/** Takes the proved flags as known, as a player does, and lists the certain cells, most urgent first. */
function certainCells(seen: Knowledge, flags: Set<number>, chances: Float64Array): number[] {
  for (const cell of flags)
    if (chances[cell] === 1 && seen.status[cell] === UNKNOWN) seen.prove(cell, MINE);
  const covered = seen.cellsThatAre(UNKNOWN);
  const safe = covered.filter((cell) => chances[cell] === 0);
  const wrongFlags = safe.filter((cell) => flags.has(cell));
  return wrongFlags.length > 0
    ? wrongFlags
    : safe.concat(covered.filter((cell) => chances[cell] === 1));
}

/**
 * The simplest step that a person could take next, and why. Null if nothing is left to do. With
 * `about`, it tells of that covered cell: why it is safe or a mine, or else its chance.
 */
export function hint(position: Position, options: { about?: Point | undefined } = {}): Hint | null {
  const seen = readPosition(position);
  const solved = readPosition(position);
  const flags = readFlags(position);
  const about = options?.about && readCell(position, options.about);
  if (about !== undefined && seen.status[about] !== UNKNOWN)
    throw invalid(
      'invalid-cell',
      'about',
      'a covered cell',
      `(${options.about?.x}, ${options.about?.y})`,
    );

  const certain = ({ cell, reason }: ReasonedCell, probability: number): Hint => ({
    ...pointOf(seen.graph.width, cell),
    action: probability === 1 ? 'flag' : flags.has(cell) ? 'unflag' : 'reveal',
    probability,
    exact: true,
    reason,
  });

  const otherFlags = new Set([...flags].filter((cell) => cell !== about));
  const wantedBy = (chances: Float64Array): number[] => {
    const urgent = certainCells(seen, otherFlags, chances);
    return about === undefined ? urgent : [about].filter((cell) => chances[cell]! % 1 === 0);
  };

  if (seen.graph.size > LARGEST_ALWAYS_WEIGHED) {
    checkSingles(solved);
    const plain = new Float64Array(seen.graph.size).map((_, cell) =>
      solved.status[cell] === MINE ? 1 : solved.status[cell] === SAFE ? 0 : 0.5,
    );
    const step = bySingleNumber(seen, wantedBy(plain));
    if (step && (solved.provedSafe.length > 0 || solved.unknownCells > solved.minesLeft))
      return certain(step, plain[step.cell]!);
  }

  const odds = weighPosition(solved);
  const { chances } = odds;
  if (about === undefined && seen.cellsThatAre(UNKNOWN).every((cell) => chances[cell] === 1))
    return null;
  const wanted = wantedBy(chances);
  if (wanted.length > 0) {
    const step = simplestOf(seen, wanted, chances);
    return certain(step, chances[step.cell]!);
  }
  const cell = about ?? bestGuess(solved, odds);
  return {
    ...pointOf(seen.graph.width, cell),
    action: 'guess',
    probability: chances[cell]!,
    exact: odds.exact,
    reason: { type: 'guess', numbers: [], mines: [] },
  };
}
