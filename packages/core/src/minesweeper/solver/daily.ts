import { invalid } from '../../common/errors.js';
import { createRandom, nthSeed } from '../../common/random.js';
import { cellOf, Graph, type Point } from '../board/graph.js';
import { formatLayout } from '../board/layout.js';
import { presets } from '../board/presets.js';
import { dealMines, protectedCells } from '../rules/deal.js';
import { Playout } from './playout.js';

const START: Point = Object.freeze({ x: 7, y: 7 });

function checkDate(date: string): void {
  const time = typeof date === 'string' ? Date.parse(`${date}T00:00:00Z`) : Number.NaN;
  if (!Number.isNaN(time) && new Date(time).toISOString().slice(0, 10) === date) return;
  throw invalid('invalid-option', 'date', 'a day such as "2030-01-31"', date);
}

/**
 * The intermediate no-guess board of a UTC date such as `'2030-01-31'`, the same in every release:
 * the first deal of that seed's sequence that logic alone clears from `start`.
 */
export function dailyBoard(date: string): { layout: string[]; start: Point } {
  checkDate(date);
  const { width, height, mines } = presets.intermediate;
  const graph = new Graph(width, height, 'square');
  const start = cellOf(width, START);
  const protect = protectedCells(graph, mines, start, 'opening');
  const playout = new Playout(graph, mines);
  for (let index = 0; ; index++) {
    playout.begin(dealMines(graph.size, mines, protect, createRandom(nthSeed(date, index))), start);
    // With no budget, the answer depends on logic alone, and not on how the solver is tuned.
    if (playout.playAllLogic(Number.POSITIVE_INFINITY)) {
      return { layout: formatLayout(playout.mineMap, graph), start: START };
    }
  }
}
