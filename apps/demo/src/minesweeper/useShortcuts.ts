import type { Game } from '@minado/core';
import { useHint } from '@minado/react';
import { useEffect } from 'react';
import { togglePause, undo, unrankBy } from '../stores/minesweeper.js';

/** The game handles its keys while it has the focus. On this page, these work from anywhere. */
export function useShortcuts(game: Game, enabled: boolean): void {
  const { request } = useHint(game);
  useEffect(() => {
    if (!enabled) return;
    const shortcuts: Record<string, () => void> = {
      F2: game.restart,
      H: () => unrankBy(request),
      P: togglePause,
      'Ctrl+Z': undo,
    };
    const onKeyDown = (event: KeyboardEvent): void => {
      const modifier = event.ctrlKey || event.metaKey ? 'Ctrl+' : '';
      const shortcut = shortcuts[modifier + event.key.toUpperCase()];
      const isInMenu = (event.target as Element).closest('[role="menu"], input') !== null;
      if (!shortcut || isInMenu || event.defaultPrevented || event.altKey) return;
      event.preventDefault();
      shortcut();
    };
    addEventListener('keydown', onKeyDown);
    return () => removeEventListener('keydown', onKeyDown);
  }, [game, request, enabled]);
}
