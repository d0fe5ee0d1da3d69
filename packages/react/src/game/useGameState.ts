import { useCallback, useRef, useSyncExternalStore } from 'react';
import { isEqual } from '../ui/isEqual.js';
import { checkView } from './view.js';

interface Readable<State> {
  getState(): State;
  subscribe(listener: () => void): () => void;
}

/** Renders again whenever a change to the view gives `read` another result. */
export function useReading<T>(game: Readable<unknown>, read: () => T): T {
  checkView(game);
  const subscribe = useCallback((listener: () => void) => game.subscribe(listener), [game]);
  return useSyncExternalStore(subscribe, read, read);
}

/** The state of any game or view. The component renders again whenever anything visible changes. */
export function useGameState<State>(game: Readable<State>): State;
/** A part of a game's state. The component renders again only when that part changes in value. */
export function useGameState<State, T>(game: Readable<State>, selector: (state: State) => T): T;
export function useGameState<State, T>(
  game: Readable<State>,
  selector?: (state: State) => T,
): T | State {
  const memory = useRef<{ state: State; selector: unknown; selected: T | State }>(undefined);
  return useReading(game, () => {
    const [last, state] = [memory.current, game.getState()];
    // A view that copies its state at every call would otherwise render for ever.
    const isSame =
      last && (state === last.state || (state !== game.getState() && isEqual(state, last.state)));
    if (isSame && selector === last.selector) return last.selected;
    const next = selector ? selector(state) : state;
    const selected = selector && last && isEqual(next, last.selected) ? last.selected : next;
    memory.current = { state, selector, selected };
    return selected;
  });
}
