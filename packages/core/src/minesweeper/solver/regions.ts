import { type Knowledge, OPEN, UNKNOWN } from './knowledge.js';

/** Unknown cells that touch the same numbers, and so have the same chance of a mine. */
export interface Box {
  readonly cells: number[];
  readonly clues: Clue[];
  isOrdered: boolean;
}

/** An open number, as a demand on boxes. */
export interface Clue {
  readonly cell: number;
  readonly need: number;
  readonly boxes: Box[];
  /** Scratch for ordering and counting: its boxes and cells not yet reached, and its place in a state. */
  boxesLeft: number;
  cellsLeft: number;
  slot: number;
  isGrouped: boolean;
}

/** Boxes that are linked through numbers, and linked to no others but by the total of mines. */
export interface Region {
  readonly clues: Clue[];
  /** In an order that keeps few numbers half counted at a time. */
  readonly boxes: Box[];
}

/** What it costs to put a number into a region, before any counting. */
const STEPS_PER_NUMBER = 200;
const ALWAYS_AFFORDABLE = 2000;

/** Splits numbers into the smallest whole regions that a budget can pay for, and all the others. */
export function affordableNumbers(
  known: Knowledge,
  numbers: readonly number[],
  steps: number,
): [affordable: readonly number[], others: number[]] {
  let room = Math.max(ALWAYS_AFFORDABLE, steps / STEPS_PER_NUMBER);
  if (numbers.length <= room) return [numbers, []];
  const { graph, status } = known;
  const isReached = new Uint8Array(graph.size);
  const groups: number[][] = [];
  for (const first of numbers) {
    if (isReached[first]) continue;
    isReached[first] = 1;
    // A region alternates between numbers and unknown cells.
    const linked = [first];
    for (const cell of linked) {
      for (const edge of graph.edges(cell)) {
        if (
          isReached[cell + edge] ||
          status[cell + edge] !== (status[cell] === OPEN ? UNKNOWN : OPEN)
        )
          continue;
        isReached[cell + edge] = 1;
        linked.push(cell + edge);
      }
    }
    groups.push(linked.filter((cell) => status[cell] === OPEN));
  }
  const affordable: number[] = [];
  const others: number[] = [];
  for (const group of groups.sort((a, b) => a.length - b.length)) {
    room -= group.length;
    for (const number of group) (room >= 0 ? affordable : others).push(number);
  }
  return [affordable, others];
}

export function findRegions(known: Knowledge, numbers: readonly number[]): Region[] {
  const regions: Region[] = [];
  for (const first of findClues(known, numbers)) {
    if (first.isGrouped) continue;
    const clues = linkedClues(first);
    // The clue found last lies at a far end, from which a chain unrolls in one direction.
    regions.push({ clues, boxes: orderBoxes(clues[clues.length - 1]!) });
  }
  return regions;
}

function findClues(known: Knowledge, numbers: readonly number[]): Clue[] {
  const { graph, status, need, unknownAround } = known;
  const cluesOfCell = new Map<number, Clue[]>();
  const clues = numbers.map((cell): Clue => {
    const cellsLeft = unknownAround[cell]!;
    const clue = {
      cell,
      need: need[cell]!,
      boxes: [],
      boxesLeft: 0,
      cellsLeft,
      slot: -1,
      isGrouped: false,
    };
    const edges = graph.edges(cell);
    for (let i = 0; i < edges.length; i++) {
      const neighbour = cell + edges[i]!;
      if (status[neighbour] !== UNKNOWN) continue;
      const touching = cluesOfCell.get(neighbour);
      if (touching) touching.push(clue);
      else cluesOfCell.set(neighbour, [clue]);
    }
    return clue;
  });
  cluesOfCell.forEach(addToBox);
  return clues;
}

function addToBox(clues: Clue[], cell: number): void {
  for (const box of clues[0]!.boxes) {
    let same = box.clues.length === clues.length;
    for (let i = 0; same && i < clues.length; i++) same = box.clues[i] === clues[i];
    if (same) return void box.cells.push(cell);
  }
  const box = { cells: [cell], clues, isOrdered: false };
  for (const clue of clues) clue.boxesLeft = clue.boxes.push(box);
}

function linkedClues(first: Clue): Clue[] {
  const linked = [first];
  first.isGrouped = true;
  for (let next = 0; next < linked.length; next++) {
    for (const box of linked[next]!.boxes) {
      for (const clue of box.clues) {
        if (!clue.isGrouped) linked.push(clue);
        clue.isGrouped = true;
      }
    }
  }
  return linked;
}

/** Always finishes next the begun number that has the fewest boxes left. */
function orderBoxes(first: Clue): Box[] {
  const ordered: Box[] = [];
  const begun = [first];
  while (begun.length > 0) {
    let nearest = 0;
    for (let i = 1; i < begun.length; i++) {
      if (begun[i]!.boxesLeft < begun[nearest]!.boxesLeft) nearest = i;
    }
    const current = begun[nearest]!;
    for (let i = nearest + 1; i < begun.length; i++) begun[i - 1] = begun[i]!;
    begun.pop();
    for (const box of current.boxes) {
      if (box.isOrdered) continue;
      box.isOrdered = true;
      ordered.push(box);
      for (const clue of box.clues) {
        if (clue.boxesLeft-- === clue.boxes.length && clue !== current) begun.push(clue);
      }
    }
  }
  return ordered;
}
