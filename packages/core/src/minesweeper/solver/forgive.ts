import { createRandom } from '../../common/random.js';
import { formatLayout, parseLayout } from '../board/layout.js';
import type { RescueRequest } from '../rules/rescue.js';
import { Knowledge, MINE, OPEN, SAFE, UNKNOWN } from './knowledge.js';
import { DEFAULT_STEPS } from './odds.js';
import { readCell, readPosition, weighPosition } from './position.js';
import { applySingles } from './rules.js';
import { sampleBoard } from './sample.js';

/** How many cells beside numbers are dealt again, in ever smaller tries where counting them all is too much work. */
const REACHES = [Number.POSITIVE_INFINITY, 400, 100, 25];

/** What is known, and as if it were: the true mines of all but the `reach` nearest cells beside numbers. */
function keptBeyond(known: Knowledge, cell: number, reach: number, mineMap: Uint8Array): Knowledge {
  const kept = new Knowledge(known.graph, 0).copy(known);
  if (reach === Number.POSITIVE_INFINITY) return kept;
  const near = new Set([cell]);
  for (const each of near) {
    if (near.size >= reach) break;
    for (const number of known.numbersAround(each))
      for (const linked of known.unknownNeighbours(number)) near.add(linked);
  }
  for (const number of known.activeNumbers()) {
    for (const far of kept.unknownNeighbours(number))
      if (!near.has(far)) kept.prove(far, mineMap[far] ? MINE : SAFE);
  }
  return kept;
}

/**
 * A `rescue` for `createGame`, with which a forced guess cannot lose. Unless some cell is provably safe,
 * or this one provably a mine, it deals the mines again, evenly among the boards that fit and leave the
 * cell safe. Its work is bounded: what it cannot prove in time counts as unproved.
 */
export function forgiveGuess(request: RescueRequest): string[] | null {
  const known = readPosition(request);
  const cell = readCell(request, request.cell);
  const { chances } = weighPosition(known);
  const hasSafeCell = chances.some((chance, each) => chance === 0 && known.status[each] !== OPEN);
  if (hasSafeCell || chances[cell] === 1 || known.status[cell] !== UNKNOWN) return null;

  const random = createRandom(request.seed);
  const { mineMap, ...size } = parseLayout(request.layout, request.topology ?? 'square');
  for (const reach of REACHES) {
    const kept = keptBeyond(known, cell, reach, mineMap);
    kept.prove(cell, SAFE);
    const board = applySingles(kept) < 0 ? sampleBoard(kept, random, DEFAULT_STEPS) : 'impossible';
    if (board === 'impossible') break;
    if (board !== 'too-tangled') return formatLayout(board, size);
  }
  return null;
}
