import type { BoardView, CellMove, Point } from '@minado/core';
import { takes } from '../../game/view.js';
import { pressOf } from './press.js';

export interface InputOptions {
  /** Makes a tap, a click or Enter mark a covered cell, and a long press open it. Default: false. */
  flagMode?: boolean | undefined;
  /** Makes a plain click on a number chord, which helps on a trackpad. Default: false. */
  clickToChord?: boolean | undefined;
  /** Shows the game and lets the keyboard browse it, but takes no moves from the player. Default: false. */
  readOnly?: boolean | undefined;
}

/** What the mouse, a finger and the keyboard can do to a game. */
export interface Controls {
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

export function createControls(game: BoardView, options: () => InputOptions): Controls {
  const isOpen = ({ x, y }: Point): boolean => typeof game.cellAt(x, y) === 'number';
  const play = (type: CellMove['type'], { x, y }: Point): void => {
    if (!options().readOnly && takes(game, type)) game.play?.({ type, x, y });
  };

  function moveFor(gesture: CellMove['type'] | 'tap', cell: Point): CellMove['type'] {
    if (gesture === 'mark' || gesture === 'chord') return gesture;
    const { flagMode, clickToChord } = options();
    if (isOpen(cell)) return gesture === 'tap' || clickToChord ? 'chord' : 'reveal';
    return flagMode ? 'mark' : 'reveal';
  }

  return {
    isOpen,
    click: (move) => play(moveFor(move.type, move), move),
    activate: (cell) => play(moveFor('tap', cell), cell),
    mark: (cell) => play('mark', cell),
    chord: (cell) => play('chord', cell),
    longPress(cell) {
      const onCovered = options().flagMode ? 'reveal' : 'mark';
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
