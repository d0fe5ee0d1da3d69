import type { Round as AnyRound } from '../../runner/rules.js';
import { Field, NO_CELLS } from '../board/field.js';
import { cellOf, type Point } from '../board/graph.js';
import type { GameState } from '../types.js';
import type { DealtBoard } from './dealer.js';
import { type CellMove, nextMark, type PointerSample, type UntimedMove } from './moves.js';
import type { Settings } from './options.js';

export interface RoundSetup {
  readonly board: DealtBoard | null;
  readonly start: Point | null;
  readonly questionMarks: boolean;
  readonly assisted: boolean;
}

export type Seen = Omit<GameState, 'error'>;

/** About half an hour of steady movement. */
const MAX_POINTER_SAMPLES = 100_000;

/** One attempt at one board, and which moves count when. */
export class Round implements AnyRound<Seen, UntimedMove, DealtBoard> {
  readonly field: Field;
  readonly setup: RoundSetup;
  readonly pointer: PointerSample[] = [];
  board: DealtBoard | null = null;
  /** The cell that must open first, or that the board was dealt around. */
  start: Point | null;
  questionMarks: boolean;
  forgiven = 0;
  changedCells: ArrayLike<number> = NO_CELLS;
  #assisted: boolean;
  #paused = false;
  #started = false;
  /** Once an undo has covered cells, other mines could not be made to fit every earlier move. */
  #hasCovered = false;
  readonly #settings: Settings;

  constructor(settings: Settings, setup: RoundSetup, previous?: Round) {
    this.#settings = settings;
    this.setup = setup;
    this.field = new Field(settings.graph, settings.mines, settings.lives);
    this.start = setup.start;
    this.questionMarks = setup.questionMarks;
    this.#assisted = setup.assisted;
    if (setup.board) this.#layMines(setup.board);
    if (settings.position) this.field.setUp(settings.position.join(''));
    if (previous) this.changedCells = this.field.cellsUnlike(previous.field);
  }

  get status(): 'ready' | 'playing' | 'won' | 'lost' {
    if (!this.#started) return 'ready';
    if (this.field.exploded) return 'lost';
    return this.field.cleared ? 'won' : 'playing';
  }

  get isTicking(): boolean {
    return this.status === 'playing' && !this.#paused;
  }

  get #canUndo(): boolean {
    return this.field.hasHistory && !this.#paused && this.status !== 'won';
  }

  see(isDealing: boolean): Seen {
    const { level, width, height, mines, topology, shape, position } = this.#settings;
    const { neighbourhood, lives, rescue } = this.#settings;
    return {
      status: isDealing && !this.#started ? 'dealing' : this.status,
      level,
      width,
      height,
      mines,
      topology,
      ...(shape && { shape }),
      ...(position && { position }),
      ...(neighbourhood && { neighbourhood }),
      ...(lives && { lives, livesLeft: lives - this.field.livesLost }),
      ...(rescue && { forgiven: this.forgiven }),
      minesLeft: mines - this.field.flags,
      paused: this.#paused,
      assisted: this.#assisted,
      canUndo: this.#canUndo && !isDealing,
      questionMarks: this.questionMarks,
      start: this.field.isAllClosed ? this.start : null,
    };
  }

  needsSecret(move: UntimedMove, isReplayed?: boolean): boolean {
    if (move.type !== 'reveal' || (this.field.isAllClosed && !this.#mayOpenFirst(move)))
      return false;
    if (!this.board) return true;
    if (!this.#settings.rescue || isReplayed || this.#hasCovered || !this.#accepts(move))
      return false;
    const cell = this.#cellOf(move);
    return this.board.mineMap[cell] === 1 && (this.field.markOf(cell) ?? 'flag') !== 'flag';
  }

  setSecret(board: DealtBoard, { x, y }: CellMove): void {
    if (!this.board) this.start = Object.freeze({ x, y });
    else if (board !== this.board) this.forgiven++;
    this.#layMines(board);
  }

  apply(move: UntimedMove): boolean {
    if (!this.#accepts(move)) return false;
    this.changedCells = this.#change(move);
    this.#started ||= this.changedCells.length > 0 && !this.field.isAllClosed;
    return true;
  }

  track({ x, y, pressing }: Omit<PointerSample, 'time'>, time: number): void {
    // Before the clock starts, only the place where the pointer is at that moment matters.
    if (this.status === 'ready') this.pointer[0] = { time: 0, x, y, pressing: null };
    else if (this.isTicking && this.pointer.length < MAX_POINTER_SAMPLES)
      this.pointer.push({ time, x, y, pressing });
  }

  #undo(): ArrayLike<number> {
    const { field } = this;
    const progress = field.progress;
    const cells = field.undo();
    this.#hasCovered ||= field.progress !== progress;
    return cells;
  }

  #layMines(board: DealtBoard): void {
    this.board = board;
    this.field.layMines(board.mineMap);
  }

  #cellOf(point: Point): number {
    return cellOf(this.#settings.width, point);
  }

  /** While all cells are closed, as they are again once the first reveal is undone. */
  #mayOpenFirst(point: Point): boolean {
    const cell = this.#cellOf(point);
    return (
      (!this.start || cell === this.#cellOf(this.start)) && this.field.stateOf(cell) !== 'flag'
    );
  }

  #accepts(move: UntimedMove): boolean {
    const isOver = this.status === 'won' || this.status === 'lost';
    switch (move.type) {
      case 'undo':
        return this.#canUndo;
      case 'pause':
        return this.isTicking;
      case 'resume':
        return this.#paused;
      case 'assist':
        return !this.#assisted && !isOver;
      case 'question-marks':
        return move.enabled !== this.questionMarks;
      default:
        return !this.#paused && !isOver && (!move.to || this.#canSetMark(move));
    }
  }

  /** A mark that is set is no click, so it counts only if it changes its cell. */
  #canSetMark({ to, ...point }: CellMove): boolean {
    const mark = this.field.markOf(this.#cellOf(point));
    return mark !== undefined && mark !== to && (to !== 'question' || this.questionMarks);
  }

  #change(move: UntimedMove): ArrayLike<number> {
    const { field } = this;
    switch (move.type) {
      case 'reveal':
        if (field.isAllClosed && !this.#mayOpenFirst(move)) return NO_CELLS;
        return field.reveal(this.#cellOf(move));
      case 'mark': {
        const cell = this.#cellOf(move);
        const mark = field.markOf(cell);
        return mark ? field.mark(cell, move.to ?? nextMark(mark, this.questionMarks)) : NO_CELLS;
      }
      case 'chord':
        return field.chord(this.#cellOf(move));
      case 'undo':
        this.#assisted = true;
        return this.#undo();
      case 'assist':
        this.#assisted = true;
        return NO_CELLS;
      case 'question-marks':
        this.questionMarks = move.enabled;
        return NO_CELLS;
      default:
        this.#paused = move.type === 'pause';
        return NO_CELLS;
    }
  }
}
