import { parsePlayerName } from '@minado/core';
import { type FormEvent, type ReactElement, useState } from 'react';
import { changeSettings, useSettings } from '../stores/settings.js';
import { useText } from '../text/useText.js';
import { Field } from './fields.js';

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
  const submit = (event: FormEvent): void => {
    event.preventDefault();
    const name = take();
    if (name) onName(name);
  };
  return (
    <form className="row" onSubmit={submit} noValidate>
      {field}
      <button type="submit" className="button">
        {action}
      </button>
    </form>
  );
}
