import { useSyncExternalStore } from 'react';
import { useIsHydrating } from '../../ui/hooks.js';
import type { AnyGame } from './handle.js';
import { askFirst, type Question, useQuestion } from './question.js';
import {
  type Identity,
  type KeepingOptions,
  type OpenSession,
  type OtherFits,
  openSession,
} from './session.js';
import { useKeptGame } from './useKeptGame.js';

/** The options of `useSession`. */
export interface SessionOptions<Game, Note = never> extends KeepingOptions<Game, Note> {
  /** Makes the game to play when none is stored. */
  create(): Game;
}

/** A kept game, and the ways to go on to another. */
export interface Session<Game, Note = never> extends Identity<Note> {
  /** The game. It stays the same object through new games and through other tabs' moves. */
  readonly game: Game;
  /** Puts another game in its place, in every tab. The `note` is any JSON value to keep with it. */
  begin(game: Game, note?: Note): void;
  /** Calls `proceed` at once if no progress would be lost, and otherwise once the player agrees. */
  askFirst(proceed: () => void): void;
  /** What `askFirst` is waiting for. `Hangman`, `Mastermind` and `MinesweeperWindow` put it to the player. */
  readonly question: Question | null;
}

/** A session that renders nothing again by itself. */
export function useOpenSession<Game extends AnyGame, Note = never>(
  options: SessionOptions<Game, Note> & OtherFits,
): OpenSession<Game, Note> {
  return useKeptGame<Game, Note, typeof options>(options, openSession).session as OpenSession<
    Game,
    Note
  >;
}

/**
 * Keeps a game whose options the player chooses, such as from a menu of levels. Where props choose
 * them, `storageKey` on the component or its hook is all that you need.
 */
export function useSession<Game extends AnyGame, Note = never>(
  options: SessionOptions<Game, Note>,
): Session<Game, Note> {
  // A new key makes a new game, so `create` runs again once it can read what only the browser knows.
  const storageKey = useIsHydrating() ? undefined : options.storageKey;
  const { game, identity, begin } = useOpenSession({ ...options, storageKey });
  return {
    ...useSyncExternalStore(identity.subscribe, identity.get, identity.get),
    game,
    begin,
    askFirst: (proceed) => askFirst(game, proceed),
    question: useQuestion(game),
  };
}
