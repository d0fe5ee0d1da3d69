import type { ConnectOptions } from '@minado/core/remote';
import { useEffect, useMemo, useState } from 'react';
import { useLatest } from '../../ui/hooks.js';
import type { StorageOptions } from '../keeping/storage.js';
import type { AnyView } from '../view.js';
import type { Move } from './WaitingGame.js';

/** The props that play a game on a referee. */
export interface ServerOptions extends Pick<StorageOptions, 'storageKey' | 'storage'> {
  /**
   * The address of a referee, or `{ url, data, fetch }`. The referee then chooses the game, and the
   * other options only decide what shows until it answers.
   */
  server?: string | Pick<ConnectOptions, 'url' | 'data' | 'fetch'> | undefined;
  /** Called with the object that the referee's `onEnd` returned. With a `storageKey`, it is called after a reload too. */
  onResult?(result: Readonly<Record<string, unknown>>): void;
}

/**
 * A view of the game on a `server`, or `standIn` itself if there is none. Until the server answers,
 * the view looks like `standIn`, which must be a new game of the same kind.
 */
export function useServerGame<View extends AnyView>(standIn: View, options: ServerOptions): View {
  const latest = useLatest(options);
  const seat = options.server && JSON.stringify([options.server, options.storageKey]);
  const [shown, show] = useState<[seat: string, view: AnyView]>();
  const earlyMoves = useMemo((): Move[] => [], [seat]);
  useEffect(() => {
    if (!seat) return;
    const leaving = new AbortController();
    import('./attend.js').then(
      ({ attend }) =>
        attend(standIn, earlyMoves, latest, (view) => show([seat, view]), leaving.signal),
      console.error,
    );
    return () => leaving.abort();
  }, [seat]);
  if (!seat) return standIn;
  return (
    shown?.[0] === seat ? shown[1] : { ...standIn, play: (move: Move) => earlyMoves.push(move) }
  ) as View;
}
