import { MinadoError } from '../../common/errors.js';
import { type Point, pointOf } from '../board/graph.js';
import { findCoinFlip } from './coinFlips.js';
import { solveEndgame } from './endgame.js';
import { type Knowledge, MINE, OPEN, UNKNOWN } from './knowledge.js';
import { lookAhead } from './lookahead.js';
import { type Odds, weigh } from './odds.js';
import { type Position, readPosition, weighPosition } from './position.js';

/** The best guess where no cell is safe, or -1 if only mines are left. */
export function bestGuess(known: Knowledge, firstOdds: Odds): number {
  const certainMines = known.cellsThatAre(UNKNOWN).filter((cell) => firstOdds.chances[cell] === 1);
  for (const cell of certainMines) known.prove(cell, MINE);
  if (known.unknownCells === 0) return -1;
  const odds = (certainMines.length > 0 && weigh(known)) || firstOdds;

  const endgameMove = solveEndgame(known, odds);
  if (endgameMove >= 0) return endgameMove;
  const coinFlip = findCoinFlip(known, odds.regions);
  return coinFlip >= 0 ? coinFlip : lookAhead(known, odds);
}

/** The cell to reveal next, to win as often as possible: a safe one, or else the best guess. */
export function bestMove(position: Position): Point {
  const known = readPosition(position);
  const odds = weighPosition(known);
  const safe = odds.chances.findIndex(
    (chance, cell) => chance === 0 && known.status[cell] !== OPEN,
  );
  const cell = safe >= 0 ? safe : bestGuess(known, odds);
  if (cell >= 0) return pointOf(known.graph.width, cell);
  throw new MinadoError(
    'invalid-position',
    'There is no move to make: every covered cell is a mine.',
  );
}
