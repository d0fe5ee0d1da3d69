import { type RefObject, useEffect } from 'react';
import { listen } from '../../ui/dom.js';
import { useLatest } from '../../ui/hooks.js';
import { letterOf } from '../input/keyboard.js';
import type { Menu } from './chrome/types.js';

const BUSY_WITH_KEYS = '[role="menu"], [role="dialog"], input, textarea, select, [contenteditable]';

/** Makes the menus' keys work while the focus is in the window, or else anywhere on its page. */
export function useShortcuts(
  menus: readonly Menu[],
  root: RefObject<HTMLElement | null>,
  ownsPage: boolean | undefined,
): void {
  const latest = useLatest(menus);
  useEffect(() => {
    const area = ownsPage ? root.current?.ownerDocument : root.current;
    if (!area) return;
    return listen(area, {
      keydown(event) {
        // Autofill sends a `keydown` that names no key.
        if (!event.key || event.defaultPrevented || event.altKey) return;
        const pressed =
          `${event.ctrlKey || event.metaKey ? 'Ctrl+' : ''}${letterOf(event)}`.toUpperCase();
        const item = latest.current
          .flatMap(({ items }) => items)
          .find(({ shortcut }) => shortcut?.toUpperCase() === pressed);
        if (!item || (event.target as Element).closest?.(BUSY_WITH_KEYS)) return;
        event.preventDefault();
        if (!item.disabled) item.onSelect();
      },
    });
  }, [root, ownsPage, latest]);
}
