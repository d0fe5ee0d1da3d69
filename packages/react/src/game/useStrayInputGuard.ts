import { type RefObject, useEffect } from 'react';
import { stopAll } from '../ui/cleanup.js';
import { listen } from '../ui/dom.js';
import { guardDoubleTaps, swallow } from './strayInput.js';
import { type AnyView, isOver } from './view.js';

/** How long it takes a player who is tapping or typing quickly to see that the game has ended. */
const REACTION_MS = 700;

/** Guards a word game against double taps, and against a tap or an Enter just after its ending. */
export function useStrayInputGuard(game: AnyView, root: RefObject<Element | null>): void {
  useEffect(() => {
    const area = root.current;
    if (!area) return;
    let endedAt = Number.NEGATIVE_INFINITY;
    const swallowIfEarly = (event: Event): void => {
      if (event.isTrusted && performance.now() - endedAt < REACTION_MS) swallow(event);
    };
    return stopAll(
      guardDoubleTaps(area),
      game.subscribe(({ move, state }) => {
        endedAt = move && isOver(state) ? performance.now() : Number.NEGATIVE_INFINITY;
      }),
      listen(
        area,
        {
          click: swallowIfEarly,
          keydown: (event) => event.key === 'Enter' && swallowIfEarly(event),
        },
        true,
      ),
    );
  }, [game, root]);
}
