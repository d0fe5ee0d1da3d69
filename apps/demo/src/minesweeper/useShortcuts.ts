import type { Game } from '@minado/core';
import { useHint } from '@minado/react';
import { useEffect } from 'react';

/** The game handles its keys while it has the focus. On this page, F2 and H work from anywhere. */
export function useShortcuts(game: Game, enabled: boolean): void {
  const { request } = useHint(game);
  useEffect(() => {
    if (!enabled) return;
    const shortcuts: Record<string, () => void> = { F2: game.restart, H: request };
    const onKeyDown = (event: KeyboardEvent): void => {
      const shortcut = shortcuts[event.key.toUpperCase()];
      const isInMenu = (event.target as Element).closest('[role="menu"]') !== null;
      if (
        !shortcut ||
        isInMenu ||
        event.defaultPrevented ||
        event.ctrlKey ||
        event.metaKey ||
        event.altKey
      )
        return;
      event.preventDefault();
      shortcut();
    };
    addEventListener('keydown', onKeyDown);
    return () => removeEventListener('keydown', onKeyDown);
  }, [game, request, enabled]);
}
