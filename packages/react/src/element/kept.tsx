import type { ComponentType, ReactElement } from 'react';
import type { AnyView } from '../game/view.js';

export interface KeptProps {
  /** Whether the element is in a page. */
  isShown: boolean;
  storageKey?: string;
}

/**
 * A game whose element may leave the page and come back. Its component goes, with all that listens to the
 * page, so that a removed element can be collected. Its game stays here, unless storage keeps it.
 */
export function kept<Props extends { game?: AnyView | undefined }>(
  Game: ComponentType<never>,
  useGameOf: (props: Props) => [AnyView, object],
): ComponentType<KeptProps> {
  const Shown = Game as ComponentType<object>;
  function Held({ isShown, ...props }: KeptProps): ReactElement | null {
    const [game, others] = useGameOf(props as Props);
    return isShown ? <Shown {...{ ...others, game }} /> : null;
  }
  return function Kept({ isShown, ...props }: KeptProps): ReactElement | null {
    if (props.storageKey === undefined) return <Held {...props} isShown={isShown} />;
    return isShown ? <Shown {...props} /> : null;
  };
}
