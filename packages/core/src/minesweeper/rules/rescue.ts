import { invalid } from '../../common/errors.js';
import type { Seed } from '../../common/random.js';
import { isPromise } from '../../runner/dealing.js';
import type { Field } from '../board/field.js';
import { cellOf, type Linking, type Point } from '../board/graph.js';
import { checkLayoutFits, formatLayout, type Layout, parseLayout } from '../board/layout.js';
import type { DealSettings, DealtBoard } from './dealer.js';

/** A reveal that is about to hit a mine. */
export interface RescueRequest extends Linking {
  /** What the player sees, as the solver takes it. */
  readonly rows: readonly string[];
  readonly mines: number;
  readonly cell: Point;
  /** The mines as they lie now. */
  readonly layout: Layout;
  readonly seed: Seed;
  /** Aborts when the game is restarted before the answer arrives. */
  readonly signal?: AbortSignal;
}

/** Answers with a layout that fits all that is shown and leaves the cell safe, or with null to let it hit. */
export type Rescue = (request: RescueRequest) => Layout | null | PromiseLike<Layout | null>;

/** The board that the reveal is then made on: another one, or the very same. */
export function rescueBoard(
  settings: DealSettings & { rescue: Rescue | null },
  { field, board }: { field: Field; board: DealtBoard },
  cell: Point,
  seed: Seed,
  signal: AbortSignal,
): DealtBoard | PromiseLike<DealtBoard> {
  const { width, mines, topology, neighbourhood, shape } = settings;
  const layout = formatLayout(board.mineMap, settings);
  const rows = layout.map((row, y) =>
    row.replace(/[^_]/g, (_, x) => field.symbolOf(y * width + x)),
  );
  const read = (answer: Layout | null): DealtBoard => {
    if (!answer) return board;
    const parsed = parseLayout(answer, topology, shape);
    checkLayoutFits(parsed, settings, cell);
    if (field.fits(parsed.mineMap)) return { ...board, mineMap: parsed.mineMap };
    throw invalid('invalid-layout', "rescue's layout", 'one that fits the open cells', answer);
  };
  const answer = settings.rescue!({
    ...{ rows, mines, topology, neighbourhood, cell, layout, signal },
    seed: `${seed}@${cellOf(width, cell)}`,
  });
  return isPromise(answer) ? answer.then(read) : read(answer);
}
