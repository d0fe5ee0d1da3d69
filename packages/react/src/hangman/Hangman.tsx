import type { HangmanGame, HangmanOptions, HangmanView } from '@minado/core/hangman';
import { forwardRef, type ReactElement, type ReactNode } from 'react';
import type { GameComponent, WithRef } from '../game/component.js';
import type { StorageOptions } from '../game/keeping/storage.js';
import type { ServerOptions } from '../game/server/useServerGame.js';
import { useOwnGame } from '../game/useOwnGame.js';
import { nearestLocale } from '../ui/labels.js';
import { Frame, type FrameProps } from './Frame.js';
import { useHangman } from './useHangman.js';

/** The props of `<Hangman/>`. */
export interface HangmanProps<View extends HangmanView = HangmanGame>
  extends HangmanOptions,
    ServerOptions,
    StorageOptions,
    FrameProps<View> {
  /** A game that you own, or any other view of one. The options are then unused. */
  game?: View | undefined;
}

const OPTIONS = [
  'level',
  'language',
  'words',
  'seed',
  'secret',
  'deal',
  'alphabet',
  'misses',
  'length',
  'playOn',
  'canStop',
] as const;

/** The host's game or else one made from the options, and the other props. */
export function useGameOf(
  props: HangmanProps<HangmanView>,
): [HangmanView, FrameProps<HangmanView>] {
  const { locale = 'en', words, secret, deal } = props;
  const listLanguage = nearestLocale(locale);
  const language = (): string => (secret || (words && !deal) ? locale : listLanguage);
  return useOwnGame(
    props.game ? props : { ...props, language: props.language ?? language },
    OPTIONS,
    useHangman,
  );
}

/**
 * The whole game. It needs no props and no CSS import, and starts anew only when an option changes
 * in value. Unless `language` is set, each match is dealt in the language of `locale`.
 */
export const Hangman = forwardRef<HTMLDivElement, HangmanProps<HangmanView>>(
  function Hangman(props, ref): ReactElement {
    const [game, frameProps] = useGameOf(props);
    return <Frame {...frameProps} ref={ref} game={game} />;
  },
) as (<View extends HangmanView = HangmanGame>(props: WithRef<HangmanProps<View>>) => ReactNode) &
  GameComponent<HangmanProps>;
