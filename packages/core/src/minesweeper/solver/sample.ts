// Draws one of the boards that fit what is known, each as likely as any other. It walks the same
// counts as the chances do, backwards: first how many mines each region gets, then which cells.
import type { Random } from '../../common/random.js';
import { type Knowledge, MINE, UNKNOWN } from './knowledge.js';
import { logChoose, waysBefore } from './mineTotal.js';
import { affordableNumbers, findRegions } from './regions.js';
import { CHOOSE, type Tally, tallyRegion } from './tally.js';

const PRECISION = 2 ** 32;

/** An index, as likely as its weight says, or -1 if all are impossible. Weights are logarithms. */
function draw(logWeights: readonly number[], random: Random): number {
  const largest = logWeights.reduce((a, b) => Math.max(a, b), Number.NEGATIVE_INFINITY);
  const weights = logWeights.map((weight) => Math.exp(weight - largest) || 0);
  let rest = (weights.reduce((a, b) => a + b, 0) * (random(PRECISION) + 0.5)) / PRECISION;
  return weights.findIndex((weight) => {
    rest -= weight;
    return rest < 0;
  });
}

function scatter(
  mines: number,
  cells: readonly number[],
  mineMap: Uint8Array,
  random: Random,
): void {
  let left = mines;
  cells.forEach((cell, place) => {
    if (random(cells.length - place) >= left) return;
    mineMap[cell] = 1;
    left--;
  });
}

function fillRegion(tally: Tally, mines: number, mineMap: Uint8Array, random: Random): void {
  const { region, edges, edgeStarts, reach, endMines } = tally;
  let node = reach.length - endMines.length + endMines.indexOf(mines);
  for (let layer = region.boxes.length - 1; layer >= 0; layer--) {
    const { cells } = region.boxes[layer]!;
    const arrivals: number[] = [];
    for (let edge = edgeStarts[layer]!; edge < edgeStarts[layer + 1]!; edge += 3)
      if (edges[edge + 1] === node) arrivals.push(edge);
    const logWays = arrivals.map((edge) =>
      Math.log(reach[edges[edge]!]! * CHOOSE[cells.length]![edges[edge + 2]!]!),
    );
    const edge = arrivals[draw(logWays, random)]!;
    scatter(edges[edge + 2]!, cells, mineMap, random);
    node = edges[edge]!;
  }
}

export function sampleBoard(
  known: Knowledge,
  random: Random,
  steps: number,
): Uint8Array | 'impossible' | 'too-tangled' {
  const [numbers, unaffordable] = affordableNumbers(known, known.activeNumbers(), steps);
  if (unaffordable.length > 0) return 'too-tangled';
  const budget = { steps };
  const outside = new Set(known.cellsThatAre(UNKNOWN));
  const tallies: Tally[] = [];
  for (const region of findRegions(known, numbers)) {
    const tally = tallyRegion(region, budget);
    if (!tally) return 'too-tangled';
    if (tally.logWays.length === 0) return 'impossible';
    tallies.push(tally);
    for (const box of region.boxes) for (const cell of box.cells) outside.delete(cell);
  }
  const before = waysBefore(tallies, { steps });
  if (!before) return 'too-tangled';

  const spare = tallies.reduce((left, { fewestMines }) => left - fewestMines, known.minesLeft);
  const boardsByTaken = before.at(-1)!.map((ways, k) => ways + logChoose(outside.size, spare - k));
  let taken = draw(boardsByTaken, random);
  if (taken < 0) return 'impossible';
  const mineMap = known.status.map((status) => Number(status === MINE));
  scatter(spare - taken, [...outside], mineMap, random);
  for (let r = tallies.length - 1; r >= 0; r--) {
    const tally = tallies[r]!;
    const extra = draw(
      tally.logWays.map((ways, k) => ways + (before[r]![taken - k] ?? Number.NEGATIVE_INFINITY)),
      random,
    );
    fillRegion(tally, tally.fewestMines + extra, mineMap, random);
    taken -= extra;
  }
  return mineMap;
}
