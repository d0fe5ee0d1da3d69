import type { Rules } from '../../runner/rules.js';
import { type DealtBoard, dealBoard } from './dealer.js';
import { type CellMove, checkMove, type UntimedMove } from './moves.js';
import type { Settings } from './options.js';
import { rescueBoard } from './rescue.js';
import { Round, type RoundSetup } from './round.js';

export function freshSetup({ fixedMineMap, start, questionMarks }: Settings): RoundSetup {
  return {
    board: fixedMineMap && { mineMap: fixedMineMap },
    start,
    questionMarks,
    assisted: false,
  };
}

export function rulesOf(settings: Settings): Rules<UntimedMove, DealtBoard, Round> {
  return {
    takenWhileDealing: ['assist', 'question-marks'],
    check: (move) => checkMove(settings, move),
    next(previous, isRetry) {
      const { board, start, questionMarks } = previous;
      const setup = isRetry ? { board, start, assisted: board !== null } : freshSetup(settings);
      return new Round(settings, { ...setup, questionMarks }, previous);
    },
    deal: ({ x, y }: CellMove, seed, signal, { field, board }) =>
      board
        ? rescueBoard(settings, { field, board }, { x, y }, seed, signal)
        : dealBoard(settings, { x, y }, seed, signal),
  };
}
