import type { BoardView, CellMove, Point } from '@minado/core';
import { takes } from '../../game/view.js';
import { pressOf } from './press.js';

const VIBRATION_MS = 20;

export interface InputOptions {
  /** Makes a tap, a click or Enter mark a covered cell, and a long press open it. Default: false. */
  flagMode?: boolean | undefined;
  /** Makes a plain click on a number chord, which helps on a trackpad. Default: false. */
  clickToChord?: boolean | undefined;
  /** Makes a click on a number flag its neighbours, when they must all be mines. Default: false. */
  clickToFlag?: boolean | undefined;
  /** How many milliseconds make a touch a long press. Setting it also gives the press a short vibration. Default: 400. */
  longPress?: number | undefined;
  /** Shows the game and lets the keyboard browse it, but takes no moves from the player. Default: false. */
  readOnly?: boolean | undefined;
}

export interface ControlOptions extends InputOptions {
  /** Called before a reveal or a chord. */
  beforeOpening?: ((game: BoardView, cell: Point) => void) | false | undefined;
}

/** What the mouse, a finger and the keyboard can do to a game. */
export interface Controls {
  options(): InputOptions;
  isOpen(cell: Point): boolean;
  /** Plays a move that the mouse rules made. */
  click(move: CellMove): void;
  /** A tap, Enter, or a screen reader's click: whatever suits the cell. */
  activate(cell: Point): void;
  longPress(cell: Point): void;
  mark(cell: Point): void;
  chord(cell: Point): void;
  /** Sinks the cells that a held mouse button or finger is about to play. */
  hold(gesture: 'reveal' | 'chord' | 'tap', cell: Point | null): void;
  release(): void;
}

export function createControls(game: BoardView, options: () => ControlOptions): Controls {
  const isOpen = ({ x, y }: Point): boolean => typeof game.cellAt(x, y) === 'number';
  const play = (type: CellMove['type'], { x, y }: Point): void => {
    const { readOnly, beforeOpening } = options();
    if (readOnly || !takes(game, type)) return;
    if (beforeOpening && type !== 'mark') beforeOpening(game, { x, y });
    game.play?.({ type, x, y });
  };

  function moveFor(gesture: CellMove['type'] | 'tap', cell: Point): CellMove['type'] {
    if (gesture === 'mark' || gesture === 'chord') return gesture;
    const { flagMode, clickToChord } = options();
    if (isOpen(cell)) return gesture === 'tap' || clickToChord ? 'chord' : 'reveal';
    return flagMode ? 'mark' : 'reveal';
  }

  return {
    options,
    isOpen,
    click: (move) => play(moveFor(move.type, move), move),
    activate: (cell) => play(moveFor('tap', cell), cell),
    mark: (cell) => play('mark', cell),
    chord: (cell) => play('chord', cell),
    longPress(cell) {
      const onCovered = options().flagMode ? 'reveal' : 'mark';
      if (options().longPress) navigator.vibrate?.(VIBRATION_MS);
      play(isOpen(cell) ? 'chord' : onCovered, cell);
    },
    hold(gesture, cell) {
      if (options().readOnly || !takes(game, 'reveal')) return;
      const around =
        cell && moveFor(gesture, cell) === 'chord' ? game.neighbours(cell.x, cell.y) : [];
      pressOf(game).set(cell ? [cell, ...around] : []);
    },
    release: () => pressOf(game).set(null),
  };
}

/** The grid's cell that an event happened in. The browser's hit test knows every transform. */
export function cellOfEvent(grid: Element, event: Event): Point | null {
  const path = event.composedPath();
  // A grid holds rows, and a row holds cells.
  const cell = path[path.indexOf(grid) - 2] as HTMLElement | undefined;
  return cell ? { x: Number(cell.dataset.x), y: Number(cell.dataset.y) } : null;
}
