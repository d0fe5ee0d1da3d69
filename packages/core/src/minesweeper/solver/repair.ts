import type { Random } from '../../common/random.js';
import type { Budget } from './budget.js';
import { MINE, OPEN, UNKNOWN } from './knowledge.js';
import type { Playout } from './playout.js';

export interface RepairJob {
  readonly playout: Playout;
  readonly start: number;
  /** Cells that must stay free of mines. */
  readonly protect: readonly number[];
  readonly random: Random;
  readonly budget: Budget;
  /** Plays on as far as the allowed reasoning goes, and says whether that cleared the board. */
  play(): boolean;
}

const MAX_PASSES = 60;
/** What a move costs apart from any scan of the board, in the same steps of one cell each. */
const STEPS_PER_MOVE = 300;
const PROBES = 40;

/**
 * Plays a board, and wherever logic stops, moves mines so that it can go on. A move can spoil an
 * earlier deduction, so the board is played again until one whole pass needs none.
 */
export function repair(job: RepairJob, mineMap: Uint8Array): boolean {
  const { playout, start, budget } = job;
  for (let pass = 0; pass < MAX_PASSES && budget.steps > 0; pass++) {
    const stuckAt: number[] = [];
    let moves = 0;
    budget.steps -= 10 * mineMap.length;
    playout.begin(mineMap, start);
    while (!job.play()) {
      moves++;
      budget.steps -= STEPS_PER_MOVE;
      if (budget.steps <= 0) return false;
      const number = pickNumber(job, stuckAt);
      if (number >= 0 && settleNumber(job, number)) continue;
      reshuffleDeadEnd(job);
      break;
    }
    if (moves === 0) return true;
  }
  return false;
}

/** Takes an item out of a list, at random. */
function takeAny(items: number[], random: Random): number {
  const at = random(items.length);
  const item = items[at]!;
  items[at] = items[items.length - 1]!;
  items.pop();
  return item;
}

/** A number where logic has stopped, or -1. The board is scanned only when `stuckAt` runs out. */
function pickNumber({ playout: { known }, random, budget }: RepairJob, stuckAt: number[]): number {
  while (stuckAt.length > 0) {
    const number = takeAny(stuckAt, random);
    if (known.unknownAround[number]) return number;
  }
  budget.steps -= known.graph.size;
  for (const number of known.activeNumbers()) stuckAt.push(number);
  return stuckAt.length > 0 ? takeAny(stuckAt, random) : -1;
}

/** `count` unknown cells that have a mine, or that have none, and are not in `taken`; or null. */
function findPartners(
  { playout, random, budget }: RepairJob,
  count: number,
  haveMines: boolean,
  taken: number[],
): number[] | null {
  const { mineMap, known } = playout;
  const { graph, status } = known;
  const partners: number[] = [];
  const fits = (cell: number): boolean =>
    status[cell] === UNKNOWN &&
    Boolean(mineMap[cell]) === haveMines &&
    !taken.includes(cell) &&
    !partners.includes(cell);

  // A partner that touches no number spoils nothing, and probing for one spares a scan.
  for (let probe = 0; probe < PROBES * count && partners.length < count; probe++) {
    const cell = random(graph.size);
    if (fits(cell) && graph.edges(cell).every((edge) => status[cell + edge] !== OPEN))
      partners.push(cell);
  }
  if (partners.length === count) return partners;

  budget.steps -= graph.size;
  const rest = known.cellsThatAre(UNKNOWN).filter(fits);
  while (partners.length < count && rest.length > 0) partners.push(takeAny(rest, random));
  return partners.length === count ? partners : null;
}

/** Empties or fills a number's unknown cells, by trading mines with other unknown cells. */
function settleNumber(job: RepairJob, number: number): boolean {
  const { playout, random } = job;
  const cells = playout.known.unknownNeighbours(number);
  // The smaller change comes first, which keeps the mines from drifting to the last corner.
  const fillFirst = 2 * playout.known.need[number]! + random(2) > cells.length;
  for (const fill of [fillFirst, !fillFirst]) {
    const wrong = cells.filter((cell) => Boolean(playout.mineMap[cell]) !== fill);
    const partners = findPartners(job, wrong.length, fill, cells);
    if (!partners) continue;
    for (const cell of wrong) playout.setMine(cell, fill);
    for (const cell of partners) playout.setMine(cell, !fill);
    return true;
  }
  return false;
}

/** With no room left to trade in, or walls of mines in the way, moves mines in the played part. */
function reshuffleDeadEnd({ playout, protect, random }: RepairJob): void {
  const { known, mineMap } = playout;
  const move = (from: number, to: number): void => {
    mineMap[from] = 0;
    mineMap[to] = 1;
  };

  // A large board has many walled-in pockets, and each pass must breach them all to get anywhere.
  const unknown = known.cellsThatAre(UNKNOWN);
  const isWall = (cell: number): boolean =>
    known.status[cell] === MINE && mineMap[cell] === 1 && known.numbersAround(cell).length > 0;
  const walledIn = unknown.filter(
    (cell) => !mineMap[cell] && known.numbersAround(cell).length === 0,
  );
  const targets = [...walledIn];
  for (const cell of walledIn) {
    const walls = known.graph.neighbours(cell).filter(isWall);
    if (walls.length > 0) move(takeAny(walls, random), takeAny(targets, random));
  }

  const stuckMines = unknown.filter(
    (cell) => mineMap[cell] && known.numbersAround(cell).length > 0,
  );
  const barred = new Set(protect);
  const room = known.cellsThatAre(OPEN).filter((cell) => !barred.has(cell));
  if (stuckMines.length > 0 && room.length > 0)
    move(takeAny(stuckMines, random), takeAny(room, random));
}
