import { invalid } from '../../common/errors.js';
import { createRandom, nthSeed, resolveSeed, type Seed } from '../../common/random.js';
import { cellOf, Graph } from '../board/graph.js';
import { parseLayout } from '../board/layout.js';
import { checkDifficulty, type Difficulty, playBelow } from './grades.js';
import { hint } from './hint.js';
import { MINE, OPEN } from './knowledge.js';
import { dealNoGuess } from './noGuess.js';
import { Playout } from './playout.js';

/** A small board and its half-open position, ready for `createGame`. */
interface Puzzle {
  readonly layout: string[];
  readonly position: string[];
}

const [WIDTH, HEIGHT] = [8, 6];
const MINES = { easy: 8, medium: 10, hard: 12 };
/** With fewer covered cells, trying each one is quicker than thinking. */
const LEAST_COVERED = 7;
const LONGEST_PROOF = 8;

function openZeros(playout: Playout): void {
  const { known } = playout;
  for (const number of known.dueForSingles) {
    if (known.need[number] === 0)
      for (const cell of known.unknownNeighbours(number)) playout.open(cell);
  }
}

function positionOn(playout: Playout): string[] {
  const { graph, status } = playout.known;
  const symbols = Array.from(status, (state, cell) => {
    if (state === OPEN)
      return graph.neighbours(cell).filter((each) => playout.mineMap[each]).length;
    return state === MINE ? 'F' : '.';
  }).join('');
  return Array.from({ length: HEIGHT }, (_, y) => symbols.slice(y * WIDTH, (y + 1) * WIDTH));
}

/**
 * Deals a small position whose next step needs just that reasoning, the same for the same seed. The
 * mines that simpler reasoning finds are flagged, and logic alone clears the rest of the board.
 */
export function dealPuzzle(request: { difficulty: Difficulty; seed?: Seed | undefined }): Puzzle {
  if (typeof request !== 'object' || request === null)
    throw invalid('invalid-option', 'The request', '{ difficulty, seed }', request);
  const difficulty = checkDifficulty(request.difficulty);
  const seed = `${difficulty} puzzle ${resolveSeed(request.seed)}`;
  const random = createRandom(seed);
  const size = { width: WIDTH, height: HEIGHT, mines: MINES[difficulty] };
  const playout = new Playout(new Graph(WIDTH, HEIGHT, 'square'), size.mines);

  // Left to chance, most hard puzzles would be sums.
  const shunsSums = difficulty === 'hard' && random(2) === 0;

  for (let attempt = 1; ; attempt++) {
    const start = { x: random(WIDTH), y: random(HEIGHT) };
    const layout = dealNoGuess({ ...size, start, difficulty, seed: nthSeed(seed, attempt) });
    playout.begin(parseLayout(layout, 'square').mineMap, cellOf(WIDTH, start));
    openZeros(playout);
    playBelow(difficulty, playout);
    const { unknownCells, minesLeft } = playout.known;
    if (unknownCells < LEAST_COVERED || unknownCells === minesLeft) continue;
    const position = positionOn(playout);
    const { type, proof } = hint({ rows: position, mines: size.mines })!.reason;
    if (shunsSums && type === 'mine-count') continue;
    if (proof && proof.length <= LONGEST_PROOF) return { layout, position };
  }
}
