import type { Point } from './board/graph.js';
import type { CellMove } from './rules/moves.js';

type MouseButton = 'left' | 'right' | 'middle';

/** One thing that the mouse did. `cell` is the cell under the pointer, or null off the board. */
export type MouseInput =
  | { readonly type: 'move'; readonly cell: Point | null }
  | {
      readonly type: 'press' | 'release';
      readonly cell: Point | null;
      readonly button: MouseButton;
      /** Whether Shift is down, which turns a left press into a chord. */
      readonly shift?: boolean;
      /** Whether the cell is open. A right press there is a click only if no chord follows from it. */
      readonly isOpen?: boolean;
    };

/** Where a mouse gesture stands between two inputs. */
export interface MouseState {
  readonly held: readonly MouseButton[];
  /** The move that a release would make. `reveal` sinks `cell`; `chord` its neighbours too. */
  readonly armed: 'reveal' | 'chord' | null;
  readonly cell: Point | null;
  /** A right press on an open cell, which is played if that button is released alone. */
  readonly idleMark?: CellMove | null;
}

/** A mouse with no button down. */
export const idleMouse: MouseState = { held: [], armed: null, cell: null };

/** The classic mouse rules, as a pure function: the next state, and the move to play, if any. */
export function stepMouse(
  state: MouseState,
  input: MouseInput,
): { state: MouseState; move: CellMove | null } {
  const { cell } = input;
  const moveHere = (type: CellMove['type'] | null): CellMove | null =>
    type && cell && { type, x: cell.x, y: cell.y };

  if (input.type === 'move' || (input.type === 'release' && !state.held.includes(input.button))) {
    return { state: { ...state, cell }, move: null };
  }

  const others = state.held.filter((button) => button !== input.button);
  if (input.type === 'release') {
    return {
      state: { held: others, armed: null, cell },
      move: state.idleMark ?? moveHere(state.armed),
    };
  }

  const held = [...others, input.button];
  const alone = others.length === 0;
  if (alone && input.button === 'right') {
    const [pressed, move] = [{ held, armed: null, cell }, moveHere('mark')];
    return input.isOpen
      ? { state: { ...pressed, idleMark: move }, move: null }
      : { state: pressed, move };
  }
  const armed = alone && input.button === 'left' && !input.shift ? 'reveal' : 'chord';
  return { state: { held, armed, cell }, move: null };
}
