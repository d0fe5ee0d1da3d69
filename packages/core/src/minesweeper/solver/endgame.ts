import { createRandom } from '../../common/random.js';
import type { Budget } from './budget.js';
import { type Knowledge, OPEN, UNKNOWN } from './knowledge.js';
import type { Odds } from './odds.js';

const MAX_BOARDS = 400;
const MAX_CELLS = 64;
const STEPS = 600_000;
const SHOWS_MINE = 9;

/** For each cell, what it would show on each of the boards that fit. */
type Outcomes = Uint8Array[];

/** Lists the boards by trying each cell both ways, in the regions' order, so that numbers fail early. */
function listOutcomes(known: Knowledge, cells: number[], budget: Budget): Outcomes {
  const { graph, status } = known;
  const need = known.need.slice();
  const room = known.unknownAround.slice();
  const neighbours = cells.map((cell) => graph.neighbours(cell));
  const numbers = neighbours.map((around) => around.filter((cell) => status[cell] === OPEN));
  const isMine = new Uint8Array(graph.size);
  const shown: number[][] = cells.map(() => []);

  function place(next: number, mines: number): void {
    if (mines < 0 || mines > cells.length - next || budget.steps-- < 0) return;
    if (next === cells.length) {
      cells.forEach((cell, i) => {
        shown[i]!.push(
          isMine[cell]
            ? SHOWS_MINE
            : neighbours[i]!.reduce((sum, other) => sum + isMine[other]!, 0),
        );
      });
      return;
    }
    for (let mine = 0; mine <= 1; mine++) {
      let fits = true;
      for (const number of numbers[next]!) {
        need[number]! -= mine;
        if (--room[number]! < need[number]! || need[number]! < 0) fits = false;
      }
      isMine[cells[next]!] = mine;
      if (fits) place(next + 1, mines - mine);
      for (const number of numbers[next]!) {
        need[number]! += mine;
        room[number]!++;
      }
    }
  }
  place(0, known.minesLeft);
  return shown.map((values) => Uint8Array.from(values));
}

const random = createRandom('endgame');
/** A set of boards is remembered by the sum of their tags, which are large enough never to clash. */
const TAGS = Array.from(
  { length: MAX_BOARDS + 1 },
  () => random(2 ** 22) * 2 ** 22 + random(2 ** 22),
);

/** Searches every line of play, for the one that wins on the most boards. */
function search(outcomes: Outcomes, budget: Budget): number {
  const memory = new Map<number, number>();
  let firstMove = -1;

  function winsAfter(
    cell: number,
    boards: number[],
    cells: number[],
    safeBoards: number,
    toBeat: number,
  ): number {
    const groups: number[][] = [];
    for (const board of boards) {
      const shows = outcomes[cell]![board]!;
      if (shows === SHOWS_MINE) continue;
      groups[shows] ??= [];
      groups[shows].push(board);
    }
    let atMost = safeBoards;
    for (const group of groups) {
      if (group && atMost > toBeat) atMost -= group.length - mostWins(group, cells, false);
    }
    return atMost;
  }

  function mostWins(boards: number[], cells: number[], isRoot: boolean): number {
    if (boards.length === 1 || budget.steps < 0) return 1;
    const key = boards.reduce((sum, board) => sum + TAGS[board]!, 0);
    const remembered = memory.get(key);
    if (remembered !== undefined) return remembered;
    budget.steps -= boards.length * cells.length;

    // A cell that shows the same number whenever it is safe can tell nothing.
    const moves: { cell: number; safeBoards: number }[] = [];
    for (const cell of cells) {
      const shows = outcomes[cell]!;
      let seen = 0;
      let safeBoards = 0;
      for (let i = 0; i < boards.length; i++) {
        const value = shows[boards[i]!]!;
        if (value === SHOWS_MINE) continue;
        seen |= 1 << value;
        safeBoards++;
      }
      if (seen & (seen - 1)) moves.push({ cell, safeBoards });
    }
    moves.sort((a, b) => b.safeBoards - a.safeBoards);

    const telling = moves.map((move) => move.cell);
    let best = 1;
    for (const { cell, safeBoards } of moves) {
      if (safeBoards <= best) break;
      const wins = winsAfter(cell, boards, telling, safeBoards, best);
      if (isRoot && wins > best) firstMove = cell;
      best = Math.max(best, wins);
      // A cell that is safe on every board costs nothing, so nothing can be better.
      if (safeBoards === boards.length) break;
    }
    memory.set(key, best);
    return best;
  }

  mostWins([...outcomes[0]!.keys()], [...outcomes.keys()], true);
  return budget.steps < 0 ? -1 : firstMove;
}

/** The move that wins most often, where few enough boards fit to try them all; otherwise -1. */
export function solveEndgame(known: Knowledge, odds: Odds): number {
  if (!odds.exact || odds.logBoards > Math.log(MAX_BOARDS) || known.unknownCells > MAX_CELLS)
    return -1;
  const touched = odds.regions.flatMap((region) => region.boxes.flatMap((box) => box.cells));
  const cells = [...new Set([...touched, ...known.cellsThatAre(UNKNOWN)])];
  const budget = { steps: STEPS };
  const outcomes = listOutcomes(known, cells, budget);
  return budget.steps < 0 ? -1 : (cells[search(outcomes, budget)] ?? -1);
}
