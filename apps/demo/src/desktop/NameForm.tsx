import { parsePlayerName } from '@minado/core';
import { type FormEvent, type ReactElement, useEffect, useRef, useState } from 'react';
import { changeSettings, useSettings } from '../stores/settings.js';
import { useText } from '../text/useText.js';
import { Field } from './fields.js';
import { useScreen } from './useScreen.js';

/** Long enough for a last, stray guess not to land in the name. */
const FOCUS_DELAY_MS = 400;

export interface NameInput {
  field: ReactElement;
  isEmpty: boolean;
  /** The name, which is then remembered; or null, and the field says what is wrong. */
  take(): string | null;
}

export function useNameInput(): NameInput {
  const { name: text } = useText();
  const [typed, setTyped] = useState(useSettings.getState().playerName);
  const [isRefused, setRefused] = useState(false);
  return {
    field: (
      <>
        <Field
          label={text.label}
          value={typed}
          autoComplete="nickname"
          aria-invalid={isRefused}
          onChange={(event) => {
            setTyped(event.target.value);
            setRefused(false);
          }}
        />
        {isRefused && <p role="alert">{text.rule}</p>}
      </>
    ),
    isEmpty: typed.trim() === '',
    take() {
      try {
        const playerName = parsePlayerName(typed);
        changeSettings({ playerName });
        return playerName;
      } catch {
        setRefused(true);
        return null;
      }
    },
  };
}

/** Asks for the player's name at the end of a game. */
export function NameForm({
  action,
  onName,
}: {
  action: string;
  onName(name: string): void;
}): ReactElement {
  const { field, take } = useNameInput();
  const form = useRef<HTMLFormElement>(null);

  // Otherwise a typed name would go to the game, and its Enter would start another. On a touch
  // screen the keyboard would hide the result.
  useEffect(() => {
    if (useScreen.getState().isTouch) return;
    const timer = setTimeout(() => form.current?.querySelector('input')?.focus(), FOCUS_DELAY_MS);
    return () => clearTimeout(timer);
  }, []);

  const submit = (event: FormEvent): void => {
    event.preventDefault();
    const name = take();
    if (name) onName(name);
  };
  return (
    <form ref={form} className="row" onSubmit={submit} noValidate>
      {field}
      <button type="submit" className="button">
        {action}
      </button>
    </form>
  );
}
