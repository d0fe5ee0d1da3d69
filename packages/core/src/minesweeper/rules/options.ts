import { checkChoice, checkFunction, checkOptions } from '../../common/checks.js';
import { MinadoError } from '../../common/errors.js';
import { resolveSeed, type Seed } from '../../common/random.js';
import { steadyClock } from '../../runner/stopwatch.js';
import { Graph, type Point, type Topology } from '../board/graph.js';
import { checkLayoutFits, checkMeasures, type Layout, parseLayout } from '../board/layout.js';
import {
  checkSize,
  checkStart,
  checkTopology,
  countCells,
  type ShapedSize,
} from '../board/limits.js';
import { LEVELS, type Level, levelOf, presets } from '../board/presets.js';
import { checkRows, type Shape, shapeOf } from '../board/rows.js';
import { checkPosition } from '../board/startingPosition.js';
import type { FirstClick } from './deal.js';
import type { Deal, DealSettings } from './dealer.js';

/** The board comes from `layout` if there is one, else from `deal`, else from `seed`. */
export interface GameOptions {
  /** One of the classic boards. `width`, `height` and `mines` override it, and `layout` replaces it. Default: `beginner`. */
  level?: Level | undefined;
  /** Columns, from 1 to 1000. Default: 9. */
  width?: number | undefined;
  /** Rows, from 1 to 1000. Default: 9. */
  height?: number | undefined;
  /** From 0 to one less than the number of cells. Default: 10. */
  mines?: number | undefined;
  /** The same seed and first reveal deal the same board, in every release. Default: random. */
  seed?: Seed | undefined;
  /** An outline such as `['_.._', '....']`, with `_` for no cell. `mines` then defaults to the level's density. */
  shape?: Shape | undefined;
  /** A fixed board such as `['*..', '...']`, which is never rearranged. */
  layout?: Layout | undefined;
  /** With a layout, what shows at the start, such as `['F1.', '.1.']`. `restart` returns to it. */
  position?: readonly string[] | undefined;
  /** With a layout, the marked cell that must open first. Without it, the first click can lose. */
  start?: Point | undefined;
  /** Whether the first reveal is merely `safe` or an `opening`. Default: `safe`. */
  firstClick?: FirstClick | undefined;
  /** Whether marking goes on from a flag to `?`. Default: true. */
  questionMarks?: boolean | undefined;
  /** How cells touch: `square`, `torus` or `hex`. Default: `square`. */
  topology?: Topology | undefined;
  /** Supplies the board at the first reveal, at once or as a promise. */
  deal?: Deal | undefined;
  /** The clock, in milliseconds. Default: `performance.now`. */
  now?: (() => number) | undefined;
}

/** Options that have been checked, with their defaults filled in. */
export interface Settings extends DealSettings {
  readonly level: Level | 'custom';
  readonly position: readonly string[] | undefined;
  readonly seed: Seed;
  readonly fixedMineMap: Uint8Array | null;
  readonly start: Point | null;
  readonly questionMarks: boolean;
  readonly now: () => number;
}

export function resolveOptions(options: GameOptions): Settings {
  checkOptions(options, 'presets.expert');
  const { firstClick = 'safe', questionMarks = true, deal, now = steadyClock } = options;
  const topology = checkTopology(options.topology);
  const board = resolveBoard(options, topology);
  const graph = new Graph(board.width, board.height, topology, board.shape);
  return {
    ...board,
    graph,
    level: board.shape || options.position ? 'custom' : levelOf(board, topology),
    position:
      options.position === undefined
        ? undefined
        : checkPosition(options.position, graph, board.fixedMineMap!, topology),
    topology,
    seed: resolveSeed(options.seed),
    firstClick: checkChoice('firstClick', firstClick, ['safe', 'opening']),
    questionMarks: checkChoice('questionMarks', questionMarks, [true, false]),
    deal: deal === undefined ? null : checkFunction('deal', deal),
    now: checkFunction('now', now),
  };
}

function resolveBoard(
  options: GameOptions,
  topology: Topology,
): ShapedSize & Pick<Settings, 'fixedMineMap' | 'start'> {
  const { shape, position } = options;
  const outline = shape === undefined ? undefined : checkRows('shape', shape, '._', topology);
  if (outline) checkMeasures('shape', outline, options);
  if (options.layout === undefined) {
    for (const name of ['start', 'position'] as const) {
      if (options[name] !== undefined)
        throw new MinadoError('invalid-option', `${name} needs a layout.`);
    }
    const preset = presets[checkChoice('level', options.level ?? 'beginner', LEVELS)];
    const { width = preset.width, height = preset.height } = outline ?? options;
    const size = { width, height, shape: shape && shapeOf(shape) };
    const share = outline ? countCells(size) / countCells(preset) : 1;
    const { mines = Math.round(preset.mines * share) } = options;
    return { ...checkSize({ ...size, mines }, topology), fixedMineMap: null, start: null };
  }
  if (options.start !== undefined && position !== undefined)
    throw new MinadoError('invalid-option', 'A game can have a start or a position, but not both.');
  const layout = parseLayout(options.layout, topology, shape);
  const start = options.start === undefined ? null : checkStart(layout, options.start);
  checkLayoutFits(layout, { ...options, ...outline }, start);
  const { mineMap, ...size } = layout;
  return { ...size, fixedMineMap: mineMap, start };
}
