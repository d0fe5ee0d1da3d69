import type { BoardView } from '@minado/core';
import { type RefObject, useEffect } from 'react';
import { useSteadyView } from '../../../game/identity.js';
import { awayOf } from '../../../game/keeping/away.js';
import { takes } from '../../../game/view.js';
import { stopAll } from '../../../ui/cleanup.js';
import { listen } from '../../../ui/dom.js';
import { isRunning } from '../../frame/useElapsed.js';

/** Pauses a game while its page is hidden. A pause that was not made here is left alone. */
export function usePauseWhenHidden(
  given: BoardView,
  enabled: boolean | undefined,
  root: RefObject<Element | null>,
): void {
  const game = useSteadyView(given);
  useEffect(() => {
    const page = root.current?.ownerDocument;
    if (!enabled || !page) return;
    const away = awayOf(game);

    const resume = (): void => {
      if (!away.get()) return;
      game.play?.({ type: 'resume' });
      away.set(false);
    };
    const update = (): void => {
      if (page.visibilityState !== 'hidden' && !page.hidden) resume();
      else if (isRunning(game) && takes(game, 'pause')) {
        away.set(true);
        game.play?.({ type: 'pause' });
      }
    };

    update();
    // A deal can arrive, and start the clock, after the page is hidden.
    return stopAll(listen(page, { visibilitychange: update }), game.subscribe(update), resume);
  }, [game, enabled, root]);
}
