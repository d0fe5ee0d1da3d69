import { useEffect, useInsertionEffect, useRef, useState } from 'react';
import { invalidProp } from '../../ui/checks.js';
import { useBrowserLayoutEffect, useIsHydrating, useKeyed } from '../../ui/hooks.js';
import type { AnyGame } from './handle.js';
import type { OpenSession } from './session.js';
import type { StorageOptions } from './storage.js';

const STORAGE_METHODS = ['getItem', 'setItem', 'removeItem'] as const;

function checkStorageOptions({ storageKey, storage }: StorageOptions): void {
  if (storageKey !== undefined && (typeof storageKey !== 'string' || storageKey === '')) {
    throw invalidProp('storageKey', 'text that is not empty', storageKey);
  }
  if (
    storage !== undefined &&
    STORAGE_METHODS.some((name) => typeof storage?.[name] !== 'function')
  ) {
    throw invalidProp('storage', `an object with ${STORAGE_METHODS.join(', ')}`, storage);
  }
}

export interface Making<Game> extends StorageOptions {
  create(): Game;
  fit?: string | undefined;
}

type Session<Game, Note> = OpenSession<Game, Note> | undefined;
export type Opening<Game, Note> = Session<Game, Note> | Promise<Session<Game, Note>>;

/**
 * The one way to hold a game: it is made anew when `fit` or the key changes, and `open` puts a session
 * around it. `open` may first have to load its code, and may decline where nothing is stored.
 */
export function useKeptGame<Game extends AnyGame, Note, Options extends Making<Game>>(
  options: Options,
  open: (fresh: Game, options: () => Options) => Opening<Game, Note>,
): { fresh: Game; session: Session<Game, Note> } {
  checkStorageOptions(options);
  const name = JSON.stringify([options.storageKey, options.fit]);
  const fresh = useKeyed(name, () => options.create());
  // The server saw no storage, so neither may the render that hydrates its markup.
  const storageKey = useIsHydrating() ? undefined : options.storageKey;
  const held = useKeyed(name + storageKey, () => {
    // A session keeps the last options that were meant for it, even once another has taken its place.
    const own = { options };
    return { own, opened: open(fresh, () => ({ ...own.options, storageKey })) };
  });
  useInsertionEffect(() => {
    held.own.options = options;
  });
  const { opened } = held;
  const [late, setLate] = useState<{ opened: unknown; session: Session<Game, Note> }>();
  const loaded = late?.opened === opened ? late?.session : undefined;
  const session = opened instanceof Promise ? loaded : opened;

  useBrowserLayoutEffect(() => {
    if (!(opened instanceof Promise)) return opened?.connect();
    let isWanted = true;
    // Even a game that is gone by then is connected for a moment, to save its moves.
    const connected = opened.then((arrived) => {
      if (isWanted) setLate({ opened, session: arrived });
      return arrived?.connect();
    });
    return () => {
      isWanted = false;
      void connected.then((disconnect) => disconnect?.());
    };
  }, [opened]);

  useAbandonedDeal(fresh, session);
  return { fresh, session };
}

/** Aborts the pending deal of a game that is no longer used. */
function useAbandonedDeal(fresh: AnyGame, session: { behind(): AnyGame } | undefined): void {
  const inUse = useRef<object>(undefined);
  useEffect(() => {
    inUse.current = fresh;
    return () => {
      inUse.current = undefined;
      // React may be about to run the effect again, as StrictMode does.
      queueMicrotask(() => {
        const game = session?.behind() ?? fresh;
        if (inUse.current !== fresh && game.getState().status === 'dealing')
          game.play({ type: 'retry' });
      });
    };
  }, [fresh, session]);
}
