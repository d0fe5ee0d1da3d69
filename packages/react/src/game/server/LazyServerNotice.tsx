import type { ReactNode } from 'react';
import { useLoaded } from '../../ui/useLoaded.js';
import { useGameState } from '../useGameState.js';
import type { ServerNoticeProps } from './ServerNotice.js';

const load = (): Promise<typeof import('./ServerNotice.js')> => import('./ServerNotice.js');

/** Loads the notice only for a game that has a server. */
export function LazyServerNotice(props: ServerNoticeProps): ReactNode {
  const loaded = useLoaded(
    load,
    useGameState(props.game, (state) => state.server !== undefined),
  );
  return loaded && <loaded.ServerNotice {...props} />;
}
