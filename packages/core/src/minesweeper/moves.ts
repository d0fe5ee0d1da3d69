import type { Point } from './graph.js';

/** Something that a player does to a cell. */
export interface CellMove extends Point {
  readonly type: 'reveal' | 'mark' | 'chord';
}

export type UntimedMove =
  | CellMove
  | { readonly type: 'undo' | 'pause' | 'resume' | 'assist' }
  | { readonly type: 'question-marks'; readonly enabled: boolean };

/** An entry in a game's log. `time` is what `game.elapsed()` read when it was made. */
export type Move = UntimedMove & { readonly time: number };
