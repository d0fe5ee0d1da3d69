import { invalid, MinadoError } from '../../common/errors.js';
import { type Graph, pointOf, type Topology } from './graph.js';
import { checkMeasures } from './layout.js';
import { checkRows } from './rows.js';

/** Checks a position against its board, and returns a copy that hides the mines. */
export function checkPosition(
  position: readonly string[],
  graph: Graph,
  mineMap: Uint8Array,
  topology: Topology,
): readonly string[] {
  checkMeasures('position', checkRows('position', position, '.*F?_012345678', topology), graph);
  const symbols = position.join('');
  let isCleared = true;
  mineMap.forEach((isMine, cell) => {
    const symbol = symbols[cell]!;
    let [allowed, wanted] = ['_', '"_", as in the layout'];
    if (graph.has(cell)) {
      const count = graph.edges(cell).reduce((sum, edge) => sum + mineMap[cell + edge]!, 0);
      allowed = `.F?${isMine ? '*' : count}`;
      wanted = isMine
        ? 'covered, since the layout has a mine there'
        : `covered or ${count}, by the layout`;
      isCleared &&= Boolean(isMine) || symbol === `${count}`;
    }
    if (allowed.includes(symbol)) return;
    const { x, y } = pointOf(graph.width, cell);
    throw invalid('invalid-position', `Position cell (${x}, ${y})`, wanted, symbol);
  });
  if (isCleared)
    throw new MinadoError('invalid-position', 'position must leave a safe cell to open.');
  return Object.freeze(position.map((row) => row.replaceAll('*', '.')));
}
