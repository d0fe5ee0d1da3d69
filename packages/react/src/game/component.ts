import type { ForwardRefExoticComponent, RefAttributes } from 'react';

export type WithRef<Props> = Props & RefAttributes<HTMLDivElement>;

/**
 * A whole game's component, as `ComponentProps` and `styled` see it. `forwardRef` keeps no type
 * parameter, so each game adds a signature by which its callbacks get the type of its `game`.
 */
export type GameComponent<Props> = ForwardRefExoticComponent<WithRef<Props>>;
