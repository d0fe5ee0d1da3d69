import { createStopwatch, type Stopwatch } from '../../runner/stopwatch.js';
import { Field, NO_CELLS } from '../board/field.js';
import { cellOf, type Point } from '../board/graph.js';
import type { DealtBoard } from './dealer.js';
import type { CellMove, Move, PointerSample, UntimedMove } from './moves.js';
import type { Settings } from './options.js';

export interface RoundSetup {
  readonly board: DealtBoard | null;
  readonly start: Point | null;
  readonly questionMarks: boolean;
  readonly assisted: boolean;
}

export interface PlayedMove {
  readonly move: Move;
  readonly cells: Int32Array;
}

/** About half an hour of steady movement. */
const MAX_POINTER_SAMPLES = 100_000;

/** One attempt at one board: which moves count when, the clock and the log. */
export class Round {
  readonly field: Field;
  readonly stopwatch: Stopwatch;
  readonly setup: RoundSetup;
  readonly log: Move[] = [];
  readonly pointer: PointerSample[] = [];
  board: DealtBoard | null = null;
  /** The cell that must open first, or that the board was dealt around. */
  start: Point | null = null;
  questionMarks: boolean;
  assisted: boolean;
  paused = false;
  private started = false;
  private readonly width: number;

  constructor(settings: Settings, setup: RoundSetup) {
    this.setup = setup;
    this.width = settings.width;
    this.field = new Field(settings.graph, settings.mines);
    this.stopwatch = createStopwatch(settings.now);
    this.questionMarks = setup.questionMarks;
    this.assisted = setup.assisted;
    if (setup.board) this.setBoard(setup.board, setup.start);
    if (settings.position) this.field.setUp(settings.position.join(''));
  }

  get status(): 'ready' | 'playing' | 'won' | 'lost' {
    if (!this.started) return 'ready';
    if (this.field.exploded) return 'lost';
    return this.field.cleared ? 'won' : 'playing';
  }

  get canUndo(): boolean {
    return this.field.hasHistory && !this.paused && this.status !== 'won';
  }

  setBoard(board: DealtBoard, start: Point | null): void {
    this.board = board;
    this.start = start;
    this.field.layMines(board.mineMap);
  }

  /** Whether a move is a reveal that may open the first cell, also after an undo has closed it. */
  opensWith(move: UntimedMove): move is CellMove {
    if (!this.field.isAllClosed || move.type !== 'reveal') return false;
    const cell = cellOf(this.width, move);
    if (this.start && cell !== cellOf(this.width, this.start)) return false;
    return this.field.stateOf(cell) !== 'flag';
  }

  /** Plays and logs a move, which it keeps, or returns null if this is no time for it. */
  play(untimed: UntimedMove): PlayedMove | null {
    if (!this.accepts(untimed)) return null;
    // A spread would give each move a hidden class of its own, and replay several times slower.
    const move = Object.freeze(Object.assign(untimed, { time: this.stopwatch.read() }));
    const cells = this.apply(move);
    this.started ||= cells.length > 0 && !this.field.isAllClosed;
    this.log.push(move);
    this.stopwatch.setRunning(this.status === 'playing' && !this.paused);
    return { move, cells };
  }

  track({ x, y, pressing }: Omit<PointerSample, 'time'>): void {
    // Before the clock starts, only the place where the pointer is at that moment matters.
    if (this.status === 'ready') this.pointer[0] = { time: 0, x, y, pressing: null };
    else if (this.status === 'playing' && !this.paused && this.pointer.length < MAX_POINTER_SAMPLES)
      this.pointer.push({ time: this.stopwatch.read(), x, y, pressing });
  }

  private accepts(move: UntimedMove): boolean {
    const isOver = this.status === 'won' || this.status === 'lost';
    switch (move.type) {
      case 'undo':
        return this.canUndo;
      case 'pause':
        return this.status === 'playing' && !this.paused;
      case 'resume':
        return this.paused;
      case 'assist':
        return !this.assisted && !isOver;
      case 'question-marks':
        return move.enabled !== this.questionMarks;
      default:
        return !this.paused && !isOver;
    }
  }

  private apply(move: UntimedMove): Int32Array {
    const { field, width } = this;
    switch (move.type) {
      case 'reveal':
        if (field.isAllClosed && !this.opensWith(move)) return NO_CELLS;
        return field.reveal(cellOf(width, move));
      case 'mark':
        return field.mark(cellOf(width, move), this.questionMarks);
      case 'chord':
        return field.chord(cellOf(width, move));
      case 'undo':
        this.assisted = true;
        return field.undo();
      case 'assist':
        this.assisted = true;
        return NO_CELLS;
      case 'question-marks':
        this.questionMarks = move.enabled;
        return NO_CELLS;
      default:
        this.paused = move.type === 'pause';
        return NO_CELLS;
    }
  }
}
