import type { HangmanView } from '@minado/core/hangman';
import { type RefObject, useRef } from 'react';
import { useBrowserLayoutEffect } from '../../ui/hooks.js';

function hasFocus(root: HTMLElement | null): boolean {
  const scope = root?.getRootNode() as Partial<DocumentOrShadowRoot> | undefined;
  return root?.contains(scope?.activeElement ?? null) ?? false;
}

/**
 * The controls change with each phase of a match. If the focus was in the game, this hands it to the
 * new phase's control; it never takes the focus from elsewhere. While the returned `isTapping` is
 * set, the text field is passed over, since focusing it would bring up a phone's keyboard.
 */
export function useFocusKeeper(
  game: HangmanView,
  rootRef: RefObject<HTMLElement | null>,
  phase: string,
): { isTapping: boolean } {
  const memory = useRef({ hadFocus: false, isTapping: false }).current;

  // Noted before React renders the change, which may remove the focused element.
  useBrowserLayoutEffect(
    () =>
      game.subscribe(() => {
        memory.hadFocus = hasFocus(rootRef.current);
      }),
    [game, rootRef, memory],
  );

  useBrowserLayoutEffect(() => {
    const root = rootRef.current;
    if (!root || !memory.hadFocus) return;
    memory.hadFocus = false;
    const { activeElement, body } = root.ownerDocument;
    if (activeElement !== body && !hasFocus(root)) return;
    const field = phase === 'guessing' && !memory.isTapping ? root.querySelector('input') : null;
    const target = field ?? root.querySelector<HTMLElement>('[data-primary]') ?? root;
    target.focus({ preventScroll: true });
  }, [phase, rootRef, memory]);

  return memory;
}
