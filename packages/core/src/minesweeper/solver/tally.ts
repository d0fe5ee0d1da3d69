import type { Budget } from './budget.js';
import type { Box, Region } from './regions.js';

// Counts a region's arrangements of mines without listing them. Boxes are decided one after
// another, and all that the rest depends on is a state: the mines so far, and how many each
// half-counted number has. Arrangements with the same state merge, so they form a layered graph in
// which each path is one way to fill the boxes. A pass forward counts the ways to reach each node;
// a pass back weighs the ways to finish from it; and their product gives each box's chances.

/** A state is words of 32 bits: the mines so far, and then four bits for each number. */
const SLOTS_PER_WORD = 7;
/** Keeps a way that is possible from rounding to impossible. */
const LEAST_WEIGHT = 1e-280;
const RESCALE_ABOVE = 1e20;

export const CHOOSE = Array.from({ length: 9 }, (_, size) => {
  const row = [1];
  for (let mines = 1; mines <= size; mines++)
    row.push((row[mines - 1]! * (size - mines + 1)) / mines);
  return row;
});

export interface Tally {
  readonly region: Region;
  /** The logarithm of the ways to hold `fewestMines` mines, one more, and so on. */
  readonly logWays: number[];
  readonly fewestMines: number;
  /** Three numbers an edge: its two nodes and the mines that it puts in its box. */
  readonly edges: number[];
  /** Where each box's edges begin, and where the last box's end. */
  readonly edgeStarts: number[];
  /** The ways to reach each node, in a unit that is the same within a layer. */
  readonly reach: number[];
  /** The mines at each node of the last layer. */
  readonly endMines: number[];
}

/** Gives each number a slot for as long as it is half counted, and returns the words in a state. */
function assignSlots({ boxes, clues }: Region): number {
  const free: number[] = [];
  let slots = 0;
  for (const clue of clues) clue.boxesLeft = clue.boxes.length;
  for (const box of boxes) {
    for (const clue of box.clues) if (clue.slot < 0) clue.slot = free.pop() ?? slots++;
    for (const clue of box.clues) if (--clue.boxesLeft === 0) free.push(clue.slot);
  }
  return 1 + Math.ceil(slots / SLOTS_PER_WORD);
}

const wordOf = (slot: number): number => 1 + ((slot / SLOTS_PER_WORD) | 0);
const shiftOf = (slot: number): number => 4 * (slot % SLOTS_PER_WORD);

let table = new Int32Array(1024);

/** Clears enough of the shared hash table for a layer's nodes, and returns the mask to index it. */
function clearTable(nodes: number): number {
  const size = 4 << (31 - Math.clz32(nodes));
  if (size > table.length) table = new Int32Array(size);
  for (let i = 0; i < size; i++) table[i] = -1;
  return size - 1;
}

/** Decides one box from every state of a layer, and returns the next layer's states. */
function extend(
  box: Box,
  states: number[],
  words: number,
  edges: number[],
  reach: number[],
): number[] {
  const size = box.cells.length;
  const { clues } = box;
  const perMine = [1];
  const finished = [0];
  for (let word = 1; word < words; word++) perMine[word] = finished[word] = 0;
  for (const clue of clues) {
    clue.cellsLeft -= size;
    perMine[wordOf(clue.slot)]! += 1 << shiftOf(clue.slot);
    if (clue.cellsLeft === 0) finished[wordOf(clue.slot)]! += clue.need << shiftOf(clue.slot);
  }

  const nodes = states.length / words;
  const firstNext = reach.length;
  const mask = clearTable(nodes * (size + 1));
  const next: number[] = [];
  for (let node = 0; node < nodes; node++) {
    const at = node * words;
    let fewest = 0;
    let most = size;
    for (let i = 0; i < clues.length; i++) {
      const { slot, need, cellsLeft } = clues[i]!;
      const missing = need - ((states[at + wordOf(slot)]! >> shiftOf(slot)) & 15);
      if (missing < most) most = missing;
      if (missing - cellsLeft > fewest) fewest = missing - cellsLeft;
    }

    for (let mines = fewest; mines <= most; mines++) {
      const end = next.length;
      let hash = 0;
      for (let word = 0; word < words; word++) {
        const value = states[at + word]! + mines * perMine[word]! - finished[word]!;
        next.push(value);
        hash = Math.imul(hash ^ value, 0x9e3779b1);
        hash ^= hash >>> 15;
      }
      let found = -1;
      for (hash &= mask; found < 0 && table[hash]! >= 0; hash = (hash + 1) & mask) {
        found = table[hash]!;
        for (let word = 0; found >= 0 && word < words; word++) {
          if (next[found * words + word] !== next[end + word]) found = -1;
        }
      }
      if (found < 0) {
        found = table[hash] = reach.push(0) - 1 - firstNext;
      } else {
        for (let word = 0; word < words; word++) next.pop();
      }
      const from = firstNext - nodes + node;
      reach[firstNext + found]! += reach[from]! * CHOOSE[size]![mines]!;
      edges.push(from, firstNext + found, mines);
    }
  }
  return next;
}

/** Divides a stretch of weights by their largest if it is far from 1, and returns the divisor. */
function rescale(weights: number[], from: number, to: number): number {
  let largest = 0;
  for (let i = from; i < to; i++) if (weights[i]! > largest) largest = weights[i]!;
  if (largest === 0 || (largest < RESCALE_ABOVE && largest > 1 / RESCALE_ABOVE)) return 1;
  for (let i = from; i < to; i++) {
    if (weights[i]! > 0) weights[i] = Math.max(LEAST_WEIGHT, weights[i]! / largest);
  }
  return largest;
}

/** Returns null if the budget runs out. A region that cannot be filled has no `logWays`. */
export function tallyRegion(region: Region, budget: Budget): Tally | null {
  const words = assignSlots(region);
  const edges: number[] = [];
  const edgeStarts = [0];
  // A fraction, so that the engine stores the list as doubles from the start.
  const reach = [0.5];
  let logUnit = Math.LN2;
  let states: number[] = [];
  for (let word = 0; word < words; word++) states.push(0);

  for (const box of region.boxes) {
    const firstNext = reach.length;
    budget.steps -= states.length * (box.cells.length + 1);
    if (budget.steps < 0) return null;
    if (states.length > 0) states = extend(box, states, words, edges, reach);
    edgeStarts.push(edges.length);
    const divisor = rescale(reach, firstNext, reach.length);
    if (divisor === 1) continue;
    logUnit += Math.log(divisor);
    // Counts too far apart for a double would be silently wrong.
    if (reach.includes(LEAST_WEIGHT, firstNext)) return null;
  }

  const endMines = states.filter((_, i) => i % words === 0);
  const fewestMines = endMines.reduce((a, b) => Math.min(a, b), endMines[0] ?? 0);
  const logWays: number[] = [];
  endMines.forEach((mines, i) => {
    while (logWays.length <= mines - fewestMines) logWays.push(Number.NEGATIVE_INFINITY);
    logWays[mines - fewestMines] = Math.log(reach[reach.length - endMines.length + i]!) + logUnit;
  });
  return { region, logWays, fewestMines, edges, edgeStarts, reach, endMines };
}

/** A chance that is exactly 0 or 1 only when the other outcome is impossible. */
export function chanceOf(
  mine: number,
  safe: number,
  canBeMine: boolean,
  canBeSafe: boolean,
): number {
  if (!canBeMine || !canBeSafe) return canBeMine ? 1 : 0;
  return Math.min(1 - Number.EPSILON, Math.max(Number.MIN_VALUE, mine / (mine + safe) || 0));
}

/**
 * Writes the chance of a mine in each of a region's cells. `logWeights` says, for each entry of
 * `logWays`, in how many ways the rest of the board can hold the remaining mines.
 */
export function writeChances(
  tally: Tally,
  logWeights: readonly number[],
  chances: Float64Array,
): void {
  const { region, edges, edgeStarts, reach, endMines, fewestMines } = tally;
  const finish = reach.map(() => 0);
  const logWeightAt = (mines: number): number => logWeights[mines - fewestMines]!;
  const largest = endMines.reduce(
    (a, mines) => Math.max(a, logWeightAt(mines)),
    Number.NEGATIVE_INFINITY,
  );
  endMines.forEach((mines, i) => {
    if (logWeightAt(mines) === Number.NEGATIVE_INFINITY) return;
    finish[finish.length - endMines.length + i] = Math.max(
      LEAST_WEIGHT,
      Math.exp(logWeightAt(mines) - largest),
    );
  });

  for (let layer = region.boxes.length - 1; layer >= 0; layer--) {
    const { cells } = region.boxes[layer]!;
    const choose = CHOOSE[cells.length]!;
    const [first, end] = [edgeStarts[layer]!, edgeStarts[layer + 1]!];
    let mine = 0;
    let safe = 0;
    let canBeMine = false;
    let canBeSafe = false;
    for (let edge = first; edge < end; edge += 3) {
      const from = edges[edge]!;
      const mines = edges[edge + 2]!;
      const onward = finish[edges[edge + 1]!]! * choose[mines]!;
      if (onward === 0) continue;
      finish[from]! += onward;
      mine += reach[from]! * onward * mines;
      safe += reach[from]! * onward * (cells.length - mines);
      canBeMine ||= mines > 0;
      canBeSafe ||= mines < cells.length;
    }
    rescale(finish, edges[first]!, edges[end - 3]! + 1);
    const chance = chanceOf(mine, safe, canBeMine, canBeSafe);
    for (const cell of cells) chances[cell] = chance;
  }
}
