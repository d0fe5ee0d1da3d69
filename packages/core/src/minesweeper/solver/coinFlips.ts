import { type Knowledge, MINE } from './knowledge.js';
import type { Box, Region } from './regions.js';

/** Whether no cell that could ever be opened, outside the two sides, touches more of one of them. */
function cannotBeToldApart(known: Knowledge, sides: ReadonlyMap<number, number>): boolean {
  const balance = new Map<number, number>();
  for (const [cell, side] of sides) {
    for (const edge of known.graph.edges(cell)) {
      const witness = cell + edge;
      if (known.status[witness] === MINE || sides.has(witness)) continue;
      balance.set(witness, (balance.get(witness) ?? 0) + side);
    }
  }
  return [...balance.values()].every((difference) => difference === 0);
}

/** The cells chained to one by numbers that have one mine in two cells, with +1 and -1 in turn. */
function chainFrom(first: Box): Map<number, number> {
  const boxes = new Map([[first, 1]]);
  for (const [box, side] of boxes) {
    for (const clue of box.clues) {
      if (clue.need !== 1 || clue.boxes.length !== 2) continue;
      const other = clue.boxes[clue.boxes[0] === box ? 1 : 0]!;
      if (other.cells.length === 1 && !boxes.has(other)) boxes.set(other, -side);
    }
  }
  return new Map([...boxes].map(([box, side]) => [box.cells[0]!, side]));
}

/**
 * A cell in a 50/50 that no later number can settle, or -1. The risk must be taken some time, and
 * taken now, what it opens may spare other guesses.
 */
export function findCoinFlip(known: Knowledge, regions: readonly Region[]): number {
  const chained = new Set<number>();
  for (const box of regions.flatMap((region) => region.boxes)) {
    const { cells, clues } = box;
    if (!clues.some((clue) => clue.need === 1)) continue;
    // Two cells with at most one mine: either both are safe, or the flip was always due.
    for (const [i, cell] of cells.entries()) {
      for (const twin of cells.slice(0, i)) {
        if (
          cannotBeToldApart(
            known,
            new Map([
              [cell, 1],
              [twin, -1],
            ]),
          )
        )
          return twin;
      }
    }
    if (cells.length > 1 || chained.has(cells[0]!)) continue;
    const sides = chainFrom(box);
    for (const cell of sides.keys()) chained.add(cell);
    const isEven = [...sides.values()].reduce((sum, side) => sum + side) === 0;
    if (isEven && cannotBeToldApart(known, sides)) return cells[0]!;
  }
  return -1;
}
