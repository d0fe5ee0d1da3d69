import type { MastermindGame, MastermindOptions, MastermindView } from '@minado/core/mastermind';
import { forwardRef, type ReactElement, type ReactNode } from 'react';
import type { GameComponent, WithRef } from '../game/component.js';
import type { StorageOptions } from '../game/keeping/storage.js';
import type { ServerOptions } from '../game/server/useServerGame.js';
import { useOwnGame } from '../game/useOwnGame.js';
import { Frame, type FrameProps } from './Frame.js';
import { useMastermind } from './useMastermind.js';

/** The props of `<Mastermind/>`. */
export interface MastermindProps<View extends MastermindView = MastermindGame>
  extends MastermindOptions,
    ServerOptions,
    StorageOptions,
    FrameProps<View> {
  /** A game that you own, or any other view of one. The options are then unused. */
  game?: View | undefined;
}

const OPTIONS = ['level', 'digits', 'colors', 'attempts', 'rule', 'seed', 'code', 'deal'] as const;

/** The host's game or else one made from the options, and the other props. */
export function useGameOf(
  props: MastermindProps<MastermindView>,
): [MastermindView, FrameProps<MastermindView>] {
  return useOwnGame(props, OPTIONS, useMastermind);
}

/**
 * The whole game. It needs no props and no CSS import, and starts a new game only when one of the
 * game's options changes in value.
 */
export const Mastermind = forwardRef<HTMLDivElement, MastermindProps<MastermindView>>(
  function Mastermind(props, ref): ReactElement {
    const [game, frameProps] = useGameOf(props);
    return <Frame {...frameProps} ref={ref} game={game} />;
  },
) as (<View extends MastermindView = MastermindGame>(
  props: WithRef<MastermindProps<View>>,
) => ReactNode) &
  GameComponent<MastermindProps>;
