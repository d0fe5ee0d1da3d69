import { invalid, MinadoError } from '../../common/errors.js';
import { Graph, type Linking, type Point, pointOf } from '../board/graph.js';
import { checkCell, checkSize, checkTopology } from '../board/limits.js';
import { checkNeighbourhood } from '../board/neighbourhood.js';
import { shapeOf } from '../board/rows.js';
import type { BoardView } from '../types.js';
import { Knowledge, MINE } from './knowledge.js';
import { DEFAULT_STEPS, type Odds, weigh } from './odds.js';
import { applyOverlap, applySingles } from './rules.js';

/** A board as the player sees it. */
export interface Position extends Linking {
  /** A digit for each open cell, `X` for a mine that was hit, `_` for no cell, and `.` for any other. `F` and `?` are covered too. */
  readonly rows: readonly string[];
  /** The total of mines on the board. */
  readonly mines: number;
  /** The flagged cells. They prove nothing, and only change what a hint says. */
  readonly flags?: readonly Point[] | undefined;
}

/** What a game's player can see, for the solver. */
export function positionOf(game: BoardView): Position {
  const { width, height, mines, topology, shape, neighbourhood, lives } = game.getState();
  const flags: Point[] = [];
  const rows = Array.from({ length: height }, (_, y) => {
    let row = '';
    for (let x = 0; x < width; x++) {
      const blank = shape?.[y]?.[x] ?? '.';
      const state = blank === '.' && game.cellAt(x, y);
      row += typeof state === 'number' ? state : state === 'exploded' && lives ? 'X' : blank;
      if (state === 'flag' || state === 'wrong-flag') flags.push({ x, y });
    }
    return row;
  });
  return { rows, mines, topology, ...(neighbourhood && { neighbourhood }), flags };
}

const COVERED = '.'.charCodeAt(0);
const HIT = 'X'.charCodeAt(0);
const ZERO = '0'.charCodeAt(0);

/** Checks a position, and returns its open cells with nothing deduced yet. */
export function readPosition(position: Position): Knowledge {
  const rows = position?.rows;
  if (!Array.isArray(rows) || typeof rows[0] !== 'string') {
    throw invalid('invalid-position', 'rows', 'an array of rows such as ["1..", "..."]', rows);
  }
  const topology = checkTopology(position.topology);
  const width = rows[0].length;
  for (const [y, row] of rows.entries()) {
    if (typeof row === 'string' && row.length === width) continue;
    throw invalid(
      'invalid-position',
      `Row ${y}`,
      `a string of ${width} characters, like row 0`,
      row,
    );
  }
  const { height, mines, shape } = checkSize(
    { width, height: rows.length, mines: position.mines, shape: shapeOf(rows) },
    topology,
  );
  const neighbourhood = checkNeighbourhood(position.neighbourhood, topology, { width, height });
  const known = new Knowledge(new Graph(width, height, topology, shape, neighbourhood), mines);

  for (let y = 0; y < height; y++) {
    const row: string = rows[y];
    for (let x = 0; x < width; x++) {
      const code = row.charCodeAt(x);
      if (code >= ZERO && code <= ZERO + 8) known.open(y * width + x, code - ZERO);
      else if (code === HIT) known.prove(y * width + x, MINE);
      else if (code !== COVERED && !'F?_'.includes(row[x]!))
        throw invalid(
          'invalid-position',
          `Cell (${x}, ${y})`,
          'a digit from 0 to 8 or one of ".F?X_"',
          row[x],
        );
    }
  }
  return known;
}

export function readCell({ rows, mines }: Position, cell: Point): number {
  return checkCell(
    { width: rows[0]!.length, height: rows.length, mines, shape: rows },
    cell?.x,
    cell?.y,
  );
}

export function readFlags(position: Position): Set<number> {
  const { rows, flags = [] } = position;
  if (!Array.isArray(flags))
    throw invalid('invalid-position', 'flags', 'an array of { x, y }', flags);
  const written = Array.from(rows.join('').matchAll(/F/g), ({ index }) => index);
  return new Set(flags.map((flag) => readCell(position, flag)).concat(written));
}

export function checkSingles(known: Knowledge): void {
  const unmet = applySingles(known);
  if (unmet < 0) return;
  const { x, y } = pointOf(known.graph.width, unmet);
  throw new MinadoError(
    'impossible-position',
    `No board fits this position: the number at (${x}, ${y}) cannot be met.`,
  );
}

/** However small the budget, it leaves room for the pairs of any board that a person would play. */
const LEAST_PAIR_STEPS = 1_000_000;

/** Deduces what single numbers can, then weighs the rest. Throws if no board fits. */
export function weighPosition(known: Knowledge, steps = DEFAULT_STEPS): Odds {
  const mines = known.minesLeft;
  checkSingles(known);
  let odds = weigh(known, { steps });
  // A region too tangled to count proves nothing, though two of its numbers still can.
  const budget = { steps: Math.max(steps, LEAST_PAIR_STEPS) };
  if (odds?.exact === false && applyOverlap(known, budget)) {
    do checkSingles(known);
    while (applyOverlap(known, budget));
    odds = weigh(known, { steps });
  }
  if (odds) return odds;
  const reason = weigh(known, { onlyFrom: known.activeNumbers() })
    ? `its numbers cannot be met with ${mines} in all`
    : `its numbers contradict each other, or a total of ${mines}`;
  throw new MinadoError(
    'impossible-position',
    `No arrangement of mines fits this position: ${reason}.`,
  );
}
