import type { Observable, StartOver, ViewEvent, ViewState } from '../runner/view.js';
import type { CellState } from './board/field.js';
import type { Neighbourhood, Point, Topology } from './board/graph.js';
import type { ShapedSize } from './board/limits.js';
import type { Level } from './board/presets.js';
import type { Move, PointerSample, UntimedMove } from './rules/moves.js';

/** Everything about a game except its cells and its clock. It never says where the mines are. */
export interface GameState extends ViewState<UntimedMove>, ShapedSize {
  /** The classic level that has this board and these rules, or `custom`. */
  readonly level: Level | 'custom';
  readonly topology: Topology;
  /** The position that the game starts from, if it was given one. */
  readonly position?: readonly string[] | undefined;
  readonly neighbourhood?: Neighbourhood | undefined;
  /** The lives that the game began with, and those that are left, if it was given `lives`. */
  readonly lives?: number | undefined;
  readonly livesLeft?: number | undefined;
  /** How many guesses have been forgiven, in a game that forgives them. */
  readonly forgiven?: number | undefined;
  /** Mines less flags, and less the mines that cost a life. It can go negative. */
  readonly minesLeft: number;
  readonly paused: boolean;
  /** Whether the player has had help, such as a hint, an undo or a second try at the board. */
  readonly assisted: boolean;
  /** Whether `undo` would do anything. */
  readonly canUndo: boolean;
  readonly questionMarks: boolean;
  /** The cell that must open first, while the game is waiting for it. */
  readonly start: Point | null;
  /** In a game on a server: the cells that stay sunk until it answers. */
  readonly waiting?: readonly Point[] | undefined;
  /** In a game where a mine freezes the board: the `elapsed` time at which it takes moves again. */
  readonly frozenUntil?: number | undefined;
}

/** What a listener is told after each change. */
export interface GameEvent extends ViewEvent<GameState, Move> {
  /** The cells that now show something else, each once, as `y * width + x`. */
  readonly cells: readonly number[];
}

/** A game of Minesweeper as its player has it, with no way to the mines. Components need no more. */
export interface BoardView extends Observable<GameState, GameEvent> {
  /** What a cell shows. It throws for a place where the board has no cell. */
  cellAt(x: number, y: number): CellState;
  /** The cells that touch a cell, under the game's topology and neighbourhood. */
  neighbours(x: number, y: number): Point[];
  /** Milliseconds since the first reveal, leaving out pauses. It stops when the game ends. */
  elapsed(): number;
  /** Makes a move. A view without it can only be looked at. */
  play?(move: UntimedMove | Move | StartOver): void;
  /** Notes where the mouse is, for the replay of a game in play. A save leaves the path out. */
  track?(sample: Omit<PointerSample, 'time'>): void;
}

/** A game of Minesweeper. Its methods need no `this`, and coordinates count from 0. */
export interface Game extends BoardView {
  /** Makes any move, such as `{ type: 'reveal', x, y }`. A `time` in it is ignored. */
  play(move: UntimedMove | Move | StartOver): void;
  /** Opens a cell, and floods on from a zero. The first reveal deals and starts the clock. */
  reveal(x: number, y: number): void;
  /** Cycles a covered cell through flag, `?` and nothing. */
  mark(x: number, y: number): void;
  /** Opens an open cell's unflagged neighbours, if it has as many flags around as its number. */
  chord(x: number, y: number): void;
  /** Starts over on the next board of the seed's sequence, or on the `layout` that was given. */
  restart(): void;
  /** Starts over on the same board and from the same first cell, as an assisted game. */
  retry(): void;
  /** Takes back the last move that changed a cell, a losing one too, as an assisted game. */
  undo(): void;
  /** Stops the clock of a game in play. Moves are ignored until `resume`. */
  pause(): void;
  /** Goes on after `pause`. */
  resume(): void;
  /** Marks an unfinished game as assisted. Call it when you give the player help of your own. */
  assist(): void;
  /** Turns `?` marks on or off without ending the game. Those on the board stay. */
  setQuestionMarks(enabled: boolean): void;
  /** The board as rows of `*`, `.` and `_`, or null until it is dealt. */
  layout(): string[] | null;
  /** The `meta` that `deal` gave with this board, if any. */
  meta(): unknown;
  /** Every move on this board so far, those that changed nothing included. */
  moves(): Move[];
}
