import { checkChoice } from '../../common/checks.js';
import { invalid } from '../../common/errors.js';
import { MARKS, type Mark } from '../board/field.js';
import type { Point } from '../board/graph.js';
import { checkCell, type ShapedSize } from '../board/limits.js';

/** Something that a player does to a cell. */
export interface CellMove extends Point {
  readonly type: 'reveal' | 'mark' | 'chord';
  /** With `mark`: sets this mark, where the move would otherwise go on to the next one. */
  readonly to?: Mark | undefined;
}

/** A move that a game logs, as `play` takes it. */
export type UntimedMove =
  | CellMove
  | { readonly type: 'undo' | 'pause' | 'resume' | 'assist' }
  | { readonly type: 'question-marks'; readonly enabled: boolean };

/** An entry in a game's log. `time` is what `game.elapsed()` read when it was made. */
export type Move = UntimedMove & { readonly time: number };

/** Where the mouse was. `x` and `y` are in cells from the board's top left, so 0.5 is the middle of the first. */
export interface PointerSample extends Point {
  /** On the game's clock, as a move's is. */
  readonly time: number;
  /** The move that a release would make, which sinks its cells meanwhile. */
  readonly pressing: 'reveal' | 'chord' | null;
}

/** The mark that a click turns another into. */
export function nextMark(mark: Mark, questionMarks: boolean): Mark {
  if (mark === 'none') return 'flag';
  return mark === 'flag' && questionMarks ? 'question' : 'none';
}

/** Checks a caller's move, and returns a copy that the log can keep. */
export function checkMove(size: ShapedSize, move: UntimedMove): UntimedMove {
  const type = move?.type;
  switch (type) {
    case 'reveal':
    case 'mark':
    case 'chord':
      checkCell(size, move.x, move.y);
      if (type !== 'mark' || move.to === undefined) return { type, x: move.x, y: move.y };
      return { type, x: move.x, y: move.y, to: checkChoice('to', move.to, MARKS) };
    case 'undo':
    case 'pause':
    case 'resume':
    case 'assist':
      return { type };
    case 'question-marks':
      return { type, enabled: checkChoice('questionMarks', move.enabled, [true, false]) };
    default:
      throw invalid('invalid-option', "A move's type", 'one that Minesweeper has', type);
  }
}
