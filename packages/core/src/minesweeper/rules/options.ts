import { checkChoice, checkFunction, checkOptions, checkWholeNumber } from '../../common/checks.js';
import { MinadoError } from '../../common/errors.js';
import { resolveSeed, type Seed } from '../../common/random.js';
import { steadyClock } from '../../runner/stopwatch.js';
import { Graph, type Linking, type Point, type Topology } from '../board/graph.js';
import { checkLayoutFits, checkMeasures, type Layout, parseLayout } from '../board/layout.js';
import {
  checkSize,
  checkStart,
  checkTopology,
  countCells,
  type ShapedSize,
} from '../board/limits.js';
import { checkNeighbourhood } from '../board/neighbourhood.js';
import { LEVELS, type Level, levelOf, presets } from '../board/presets.js';
import { checkRows, type Shape, shapeOf } from '../board/rows.js';
import { checkPosition } from '../board/startingPosition.js';
import type { FirstClick } from './deal.js';
import type { Deal, DealSettings } from './dealer.js';
import type { Rescue } from './rescue.js';

/** The board comes from `layout` if there is one, else from `deal`, else from `seed`. */
export interface GameOptions extends Linking {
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
  /** How many mines, from 1 to 99, it takes to lose. Default: 1. */
  lives?: number | undefined;
  /** Asked before a reveal hits a mine, and may move the mines. The solver's `forgiveGuess` is one. */
  rescue?: Rescue | undefined;
  /** Supplies the board at the first reveal, at once or as a promise. */
  deal?: Deal | undefined;
  /** The clock, in milliseconds. Default: `performance.now`. */
  now?: (() => number) | undefined;
}

/** Options that have been checked, with their defaults filled in. */
export interface Settings extends DealSettings {
  readonly level: Level | 'custom';
  readonly position: readonly string[] | undefined;
  readonly lives: number | undefined;
  readonly rescue: Rescue | null;
  readonly seed: Seed;
  readonly fixedMineMap: Uint8Array | null;
  readonly start: Point | null;
  readonly questionMarks: boolean;
  readonly now: () => number;
}

export const MOST_LIVES = 99;

export function resolveOptions(options: GameOptions): Settings {
  checkOptions(options, 'presets.expert');
  const {
    firstClick = 'safe',
    questionMarks = true,
    deal,
    lives,
    rescue,
    now = steadyClock,
  } = options;
  const topology = checkTopology(options.topology);
  const board = resolveBoard(options, topology);
  const neighbourhood = checkNeighbourhood(options.neighbourhood, topology, board);
  const graph = new Graph(board.width, board.height, topology, board.shape, neighbourhood);
  const isCustom = board.shape || options.position || neighbourhood || rescue || (lives ?? 1) > 1;
  return {
    ...board,
    graph,
    neighbourhood,
    lives:
      lives === undefined
        ? lives
        : checkWholeNumber('invalid-option', 'lives', lives, 1, MOST_LIVES),
    rescue: rescue === undefined ? null : checkFunction('rescue', rescue),
    level: isCustom ? 'custom' : levelOf(board, topology),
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
