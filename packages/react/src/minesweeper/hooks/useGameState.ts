import type { CellState, Game, GameState } from '@minado/core';
import { useMemo, useSyncExternalStore } from 'react';
import { invalidProp } from '../../common/checks.js';

/** A game's state. The component renders again whenever any of it changes. */
export function useGameState(game: Game): GameState;
/** A part of a game's state. The component renders again only when that part changes. */
export function useGameState<T>(game: Game, selector: (state: GameState) => T): T;
export function useGameState<T>(game: Game, selector?: (state: GameState) => T): T | GameState {
  if (typeof game?.subscribe !== 'function') {
    throw invalidProp('game', 'a game from createGame or useMinesweeper', game);
  }
  const read = useMemo(() => {
    // Selecting once per state lets a selector return a new object without looping for ever.
    let last: { state: GameState; selected: T | GameState } | undefined;
    return (): T | GameState => {
      const state = game.getState();
      if (last?.state !== state) last = { state, selected: selector ? selector(state) : state };
      return last.selected;
    };
  }, [game, selector]);
  return useSyncExternalStore(game.subscribe, read, read);
}

/** What one cell shows. The component renders again only when that cell changes. */
export function useCell(game: Game, x: number, y: number): CellState {
  const read = (): CellState => game.cellAt(x, y);
  return useSyncExternalStore(game.subscribe, read, read);
}
