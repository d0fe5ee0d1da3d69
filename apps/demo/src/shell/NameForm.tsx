import { parsePlayerName } from '@minado/core';
import { type FormEvent, type ReactElement, useEffect, useRef, useState } from 'react';
import { useCommonText } from '../common/locales/en.js';
import { isTouchScreen } from '../options/comforts.js';
import { Button } from './Button.js';
import { TextField } from './controls.js';
import { closeDialog, Dialog } from './Dialog.js';
import { useSettings } from './settings.js';

interface NameProps {
  onName(name: string): void;
}

/** `submit` remembers the name and passes it on, or has the field say what is wrong with it. */
export function useNameInput(
  onName: (name: string) => void,
  first = '',
): { field: ReactElement; submit(): void } {
  const { name: text } = useCommonText();
  const [typed, setTyped] = useState(first || useSettings.getState().playerName);
  const [refused, setRefused] = useState<string>();
  return {
    field: (
      <>
        <TextField
          label={text.label}
          value={typed}
          autoComplete="nickname"
          aria-invalid={refused === typed}
          onChange={(event) => setTyped(event.target.value)}
        />
        {refused === typed && <p role="alert">{text.rule}</p>}
      </>
    ),
    submit() {
      let playerName: string;
      try {
        playerName = parsePlayerName(typed);
      } catch {
        setRefused(typed);
        return;
      }
      useSettings.change({ playerName });
      onName(playerName);
    },
  };
}

/** Asks for the player's name at the end of a game. */
export function NameForm({ action, onName }: NameProps & { action: string }): ReactElement {
  const { field, submit } = useNameInput(onName);
  const form = useRef<HTMLFormElement>(null);

  // Otherwise a typed name would go to the game. On a touch screen the keyboard would hide the result.
  useEffect(() => {
    if (!isTouchScreen()) form.current?.querySelector('input')?.focus();
  }, []);

  const onSubmit = (event: FormEvent): void => {
    event.preventDefault();
    submit();
  };
  return (
    <form ref={form} className="row name-form" onSubmit={onSubmit} noValidate>
      {field}
      <Button type="submit">{action}</Button>
    </form>
  );
}

/** Asks for it later, from a row of a table. */
export function NameDialog(props: NameProps & { title: string }): ReactElement {
  const { field, submit } = useNameInput((name) => {
    closeDialog();
    props.onName(name);
  });
  return (
    <Dialog title={props.title} onSubmit={submit}>
      {field}
    </Dialog>
  );
}
