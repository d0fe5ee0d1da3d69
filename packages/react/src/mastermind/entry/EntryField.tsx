import type { MastermindView } from '@minado/core/mastermind';
import { type KeyboardEvent, type MouseEvent, type ReactElement, useRef, useState } from 'react';
import { useGameState } from '../../game/useGameState.js';
import { useBrowserLayoutEffect } from '../../ui/hooks.js';
import { moveCursor, pressEnter, setDraft, turnOf, useEntry } from './entry.js';

interface EntryFieldProps {
  game: MastermindView;
  label: string;
  describedBy: string;
}

/** Pasted digits may be spaced, and East Asian keyboards type them full-width. */
const tidy = (text: string): string => text.normalize('NFKC').replace(/\s/g, '');

/**
 * An unseen text field over the pegs of the guess being made. Phone keyboards name no key in
 * `keydown`, so digits are read from its value alone.
 */
export function EntryField({ game, label, describedBy }: EntryFieldProps): ReactElement {
  const ref = useRef<HTMLInputElement>(null);
  const { draft, cursor, problem } = useEntry(game);
  const turn = useGameState(game, turnOf);
  // Text that an input method is still composing must be left alone, or it would be typed twice.
  const [composed, setComposed] = useState<{ text: string; turn: string } | null>(null);
  const composing = composed?.turn === turn ? composed.text : null;

  /** Selecting the digit under the cursor makes the next one replace it. */
  const showCursor = (): void => {
    const input = ref.current;
    if (!input?.matches(':focus') || composing !== null) return;
    if (input.value !== draft) input.value = draft;
    input.setSelectionRange(cursor, Math.min(cursor + 1, draft.length));
  };
  useBrowserLayoutEffect(showCursor);

  const read = ({ value, selectionStart }: HTMLInputElement, isComposing: boolean): void => {
    setComposed(isComposing ? { text: value, turn } : null);
    // A dead key alone is not yet a character, and so not yet a mistake.
    if (isComposing && /\D/.test(tidy(value))) return;
    setDraft(game, tidy(value), tidy(value.slice(0, selectionStart ?? undefined)).length);
  };

  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.nativeEvent.isComposing || event.ctrlKey || event.metaKey || event.altKey) return;
    const moves = { ArrowLeft: cursor - 1, ArrowRight: cursor + 1, Home: 0, End: draft.length };
    const place = moves[event.key as keyof typeof moves];
    if (place !== undefined) moveCursor(game, place);
    else if (event.key !== 'Enter') return;
    else if (!event.repeat) pressEnter(game);
    event.preventDefault();
  };

  const onClick = ({ currentTarget, clientX, detail }: MouseEvent): void => {
    const { left, width } = currentTarget.getBoundingClientRect();
    const { digits } = game.getState();
    // A screen reader's click points nowhere.
    if (detail > 0 && width > 0) moveCursor(game, Math.floor(((clientX - left) / width) * digits));
    showCursor();
  };

  return (
    <input
      ref={ref}
      type="text"
      inputMode="numeric"
      enterKeyHint="go"
      autoComplete="off"
      autoCorrect="off"
      spellCheck={false}
      aria-label={label}
      aria-describedby={describedBy}
      aria-invalid={problem !== null}
      value={composing ?? draft}
      onChange={({ target, nativeEvent }) =>
        read(target, (nativeEvent as InputEvent).isComposing === true)
      }
      onCompositionEnd={({ currentTarget }) => read(currentTarget, false)}
      onFocus={showCursor}
      {...{ onKeyDown, onClick }}
    />
  );
}
