import { useMemo, useSyncExternalStore } from 'react';
import { invalidProp } from '../ui/checks.js';

interface AnyGame<State> {
  getState(): State;
  subscribe(listener: () => void): () => void;
}

/** The state of any of the three games. The component renders again whenever any of it changes. */
export function useGameState<State>(game: AnyGame<State>): State;
/** A part of a game's state. The component renders again only when that part changes. */
export function useGameState<State, T>(game: AnyGame<State>, selector: (state: State) => T): T;
export function useGameState<State, T>(
  game: AnyGame<State>,
  selector?: (state: State) => T,
): T | State {
  if (typeof game?.subscribe !== 'function') {
    throw invalidProp('game', 'a game, such as createGame returns', game);
  }
  const read = useMemo(() => {
    // Selecting once per state lets a selector return a new object without looping for ever.
    let last: { state: State; selected: T | State } | undefined;
    return (): T | State => {
      const state = game.getState();
      if (!last || last.state !== state)
        last = { state, selected: selector ? selector(state) : state };
      return last.selected;
    };
  }, [game, selector]);
  return useSyncExternalStore(game.subscribe, read, read);
}
