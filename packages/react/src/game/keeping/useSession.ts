import { useSyncExternalStore } from 'react';
import { useBrowserLayoutEffect, useIsHydrating, useKeyed, useLatest } from '../../ui/hooks.js';
import { useAbandonedDeal } from '../useOwnGame.js';
import type { AnyGame } from './handle.js';
import { askFirst, type Question, useQuestion } from './question.js';
import { type Identity, type KeepingOptions, openSession } from './session.js';
import { checkStorageOptions } from './useKeptGame.js';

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

/**
 * Keeps a game whose options the player chooses, such as from a menu of levels. Where props choose
 * them, `storageKey` on the component or its hook is all that you need.
 */
export function useSession<Game extends AnyGame, Note = never>(
  options: SessionOptions<Game, Note>,
): Session<Game, Note> {
  checkStorageOptions(options);
  const latest = useLatest(options);
  // The server saw no storage, so neither may the render that hydrates its markup.
  const storageKey = useIsHydrating() ? undefined : options.storageKey;
  const { game, identity, begin, connect } = useKeyed(
    JSON.stringify([storageKey, options.fit]),
    () => {
      let isOpen = false;
      const read = (): SessionOptions<Game, Note> => ({
        ...(isOpen ? latest.current : options),
        storageKey,
      });
      const session = openSession(options.create(), read);
      isOpen = true;
      return session;
    },
  );
  useBrowserLayoutEffect(connect, [connect]);
  useAbandonedDeal(game);

  return {
    ...useSyncExternalStore(identity.subscribe, identity.get, identity.get),
    game,
    begin,
    askFirst: (proceed) => askFirst(game, proceed),
    question: useQuestion(game),
  };
}
