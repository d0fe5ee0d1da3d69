import { MinadoError } from '../../common/errors.js';
import { Graph, type Linking, pointOf } from '../board/graph.js';
import { type Layout, parseLayout } from '../board/layout.js';
import { checkTopology } from '../board/limits.js';
import { checkNeighbourhood } from '../board/neighbourhood.js';
import type { Game } from '../types.js';

/** How much work a board is. */
export interface BoardMetrics {
  /** 3BV: openings, plus numbers that touch no zero. The fewest reveals that clear the board. */
  readonly bbbv: number;
  /** Connected regions of zeros. */
  readonly openings: number;
  /** Connected groups of numbers that touch no zero. */
  readonly islands: number;
}

/** How well a game was played, so far. */
export interface GameMetrics extends BoardMetrics {
  /** Milliseconds since the first reveal. */
  readonly elapsed: number;
  /** The part of `bbbv` that is open. An opening counts once all its zeros are. */
  readonly solvedBbbv: number;
  /** Solved 3BV per second, or null if no time has passed. */
  readonly bbbvPerSecond: number | null;
  /** Reveals, marks and chords, wasted ones included. */
  readonly clicks: number;
  /** Solved 3BV per click, or null before the first. Chords can take it above 1. */
  readonly efficiency: number | null;
}

const ZERO = 0;
/** A number that touches no zero, and so takes a click of its own. */
const LONE_NUMBER = 1;
const OTHER = 2;

function classify(graph: Graph, mineMap: Uint8Array): Uint8Array {
  const kinds = new Uint8Array(graph.size);
  for (const cell of graph.missing) kinds[cell] = OTHER;
  const spread = (from: (cell: number) => boolean, kind: number): void => {
    for (let cell = 0; cell < graph.size; cell++) {
      if (!from(cell)) continue;
      for (const edge of graph.edges(cell))
        if (kinds[cell + edge] === kind - 1) kinds[cell + edge] = kind;
    }
  };
  spread((cell) => mineMap[cell] === 1, LONE_NUMBER);
  for (let cell = 0; cell < graph.size; cell++) if (mineMap[cell]) kinds[cell] = OTHER;
  spread((cell) => kinds[cell] === ZERO, OTHER);
  return kinds;
}

function survey(
  layout: Layout,
  linking: Linking,
  isOpen: (cell: number) => boolean,
): BoardMetrics & { solvedBbbv: number } {
  const topology = checkTopology(linking.topology);
  const { width, height, shape, mineMap } = parseLayout(layout, topology);
  const neighbourhood = checkNeighbourhood(linking.neighbourhood, topology, { width, height });
  const graph = new Graph(width, height, topology, shape, neighbourhood);
  const kinds = classify(graph, mineMap);
  const group = new Int32Array(graph.size);
  const totals = { bbbv: 0, openings: 0, islands: 0, solvedBbbv: 0 };

  for (let first = 0; first < graph.size; first++) {
    const kind = kinds[first];
    if (kind === OTHER) continue;
    let [size, opened] = [1, 0];
    group[0] = first;
    kinds[first] = OTHER;
    for (let next = 0; next < size; next++) {
      const cell = group[next]!;
      if (isOpen(cell)) opened++;
      for (const edge of graph.edges(cell)) {
        if (kinds[cell + edge] !== kind) continue;
        kinds[cell + edge] = OTHER;
        group[size++] = cell + edge;
      }
    }
    totals[kind === ZERO ? 'openings' : 'islands']++;
    totals.bbbv += kind === ZERO ? 1 : size;
    totals.solvedBbbv += kind === ZERO ? Number(opened === size) : opened;
  }
  return totals;
}

/** A board's 3BV, openings and islands. */
export function measure(layout: Layout, options: Linking = {}): BoardMetrics {
  const { bbbv, openings, islands } = survey(layout, options ?? {}, () => false);
  return { bbbv, openings, islands };
}

/** A dealt game's metrics. Before its end, they tell something about the covered cells. */
export function measureGame(game: Game): GameMetrics {
  const layout = game.layout();
  if (!layout)
    throw new MinadoError('cannot-export', 'The game has no board until its first reveal.');
  const { width, position, ...linking } = game.getState();
  let totals = survey(layout, linking, (cell) => {
    const { x, y } = pointOf(width, cell);
    return typeof game.cellAt(x, y) === 'number';
  });
  if (position) {
    // What was open from the start is not the player's work.
    const symbols = position.join('');
    const given = survey(layout, linking, (cell) => /\d/.test(symbols[cell]!)).solvedBbbv;
    totals = { ...totals, bbbv: totals.bbbv - given, solvedBbbv: totals.solvedBbbv - given };
  }
  const elapsed = game.elapsed();
  const clicks = game.moves().filter((move) => 'x' in move).length;
  return {
    ...totals,
    elapsed,
    bbbvPerSecond: elapsed > 0 ? (1000 * totals.solvedBbbv) / elapsed : null,
    clicks,
    efficiency: clicks > 0 ? totals.solvedBbbv / clicks : null,
  };
}
