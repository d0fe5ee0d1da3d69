import type { MastermindView } from '@minado/core/mastermind';
import { type KeyboardEvent, type RefObject, useEffect } from 'react';
import { restartWithCare } from '../../game/keeping/question.js';
import { isOver } from '../../game/view.js';
import { erase, pressEnter, typeDigit } from './entry.js';

type Root = RefObject<HTMLElement | null>;

/** The root can hold the focus without raising a phone's keyboard, as the text field would. */
export function focusRoot(root: Root): void {
  root.current?.focus({ preventScroll: true });
}

/** Lets typing work wherever in the game the focus is, and returns the root's `onKeyDown`. */
export function useGameKeys(game: MastermindView, root: Root): (event: KeyboardEvent) => void {
  useEffect(
    () =>
      game.subscribe(({ state, previous }) => {
        // The field and the buttons are about to be replaced, and would take the focus with them.
        const isSwap = isOver(state) !== isOver(previous);
        if (isSwap && root.current?.matches(':focus-within')) focusRoot(root);
      }),
    [game, root],
  );

  return (event) => {
    const { key, target } = event;
    if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
    const field = root.current?.querySelector('input');
    if (key === 'F2') {
      restartWithCare(game);
    } else if (!field || target === field) {
      return;
    } else if (/^\d$/.test(key) || key === 'Backspace') {
      if (key === 'Backspace') erase(game);
      else typeDigit(game, key);
      field.focus();
    } else if (key === 'Enter' && target === root.current) {
      if (!event.repeat) pressEnter(game);
    } else {
      return;
    }
    event.preventDefault();
  };
}
