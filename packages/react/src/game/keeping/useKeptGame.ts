import { useRef, useState } from 'react';
import { invalidProp } from '../../ui/checks.js';
import { useBrowserLayoutEffect, useLatest } from '../../ui/hooks.js';
import { useAbandonedDeal } from '../useOwnGame.js';
import type { AnyGame } from './handle.js';
import type { OpenSession } from './session.js';
import type { StorageOptions } from './storage.js';

const STORAGE_METHODS = ['getItem', 'setItem', 'removeItem'] as const;

export function checkStorageOptions({ storageKey, storage }: StorageOptions): void {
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

type Opened<Game> = OpenSession<Game, never>;

/**
 * A hook's own game, and then the kept one once storage has been read. That happens in an effect,
 * so the first render is the server's. `open` may first have to load its code.
 */
export function useKeptGame<Game extends AnyGame>(
  fresh: Game,
  options: StorageOptions,
  open: (options: () => StorageOptions) => Opened<Game> | Promise<Opened<Game>>,
): Game {
  checkStorageOptions(options);
  const { storageKey } = options;
  const latest = useLatest({ options, open });
  const [kept, setKept] = useState<{ fresh: Game; game: Game }>();

  // React runs the effect again when it shows a hidden tree, and by then `fresh` may be out of date.
  const opening = useRef<{ fresh: Game; opened: ReturnType<typeof open> }>(undefined);

  useBrowserLayoutEffect(() => {
    if (storageKey === undefined) return;
    let isWanted = true;
    const connect = (session: Opened<Game>): (() => void) => {
      if (isWanted) setKept({ fresh, game: session.game });
      return session.connect();
    };
    if (opening.current?.fresh !== fresh) {
      opening.current = {
        fresh,
        opened: latest.current.open(() => ({ ...latest.current.options, storageKey })),
      };
    }
    const { opened } = opening.current;
    if (!(opened instanceof Promise)) return connect(opened);

    // Even a game that is gone by then is connected for a moment, to save its moves.
    const connected = opened.then(connect, (error) => {
      console.error(error);
      latest.current.options.onStorageProblem?.('unavailable');
    });
    return () => {
      isWanted = false;
      void connected.then((disconnect) => disconnect?.());
    };
  }, [fresh, storageKey, latest]);

  const game = kept?.fresh === fresh ? kept.game : undefined;
  useAbandonedDeal(game);
  return game ?? fresh;
}
