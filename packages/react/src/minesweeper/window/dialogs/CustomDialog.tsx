import type { Neighbourhood, Topology } from '@minado/core';
import { type ReactElement, useRef, useState } from 'react';
import { ModalDialog } from '../chrome/ModalDialog.js';
import type { CustomBoard } from '../settings.js';
import {
  boardOfForm,
  formOf,
  isValid,
  MEASURES,
  NEIGHBOURHOODS,
  nameOf,
  rangeOf,
  stepsOf,
} from './customForm.js';
import type { OwnDialogProps } from './look.js';

const TOPOLOGIES: readonly Topology[] = ['square', 'torus', 'hex'];

interface CustomDialogProps extends OwnDialogProps {
  board: CustomBoard;
  onPlay(board: CustomBoard): void;
}

export function CustomDialog({
  look,
  text,
  board,
  onPlay,
  onClose,
}: CustomDialogProps): ReactElement {
  const [form, setForm] = useState(() => formOf(board));
  const neighbourhoods: Record<string, Neighbourhood | undefined> = {
    ...NEIGHBOURHOODS,
    [nameOf(board.neighbourhood)]: board.neighbourhood,
  };
  const names = Object.keys(neighbourhoods) as ReturnType<typeof nameOf>[];
  const [wasRefused, setRefused] = useState(false);
  const mistake = MEASURES.find((measure) => !isValid(measure, form));
  const mistakenField = useRef<HTMLInputElement>(null);

  const submit = (): void => {
    setRefused(true);
    if (mistake) mistakenField.current?.focus();
    else onPlay(boardOfForm(form));
  };

  return (
    <ModalDialog {...look} title={text.customTitle} onClose={onClose} onSubmit={submit}>
      {MEASURES.map((measure) => (
        <label key={measure}>
          <span>{text[measure]}</span>
          <input
            ref={measure === mistake ? mistakenField : undefined}
            value={form[measure]}
            inputMode="numeric"
            aria-invalid={wasRefused && measure === mistake}
            onChange={(event) => setForm({ ...form, [measure]: event.target.value })}
          />
        </label>
      ))}
      <label>
        <span>{text.shape}</span>
        <select
          value={form.topology}
          onChange={(event) => setForm({ ...form, topology: event.target.value as Topology })}
        >
          {TOPOLOGIES.map((topology) => (
            <option key={topology} value={topology}>
              {text.topology(topology)}
            </option>
          ))}
        </select>
      </label>
      <label>
        <span>{text.neighbours}</span>
        <select
          value={nameOf(stepsOf(form))}
          disabled={form.topology === 'hex'}
          onChange={(event) =>
            setForm({ ...form, neighbourhood: neighbourhoods[event.target.value] })
          }
        >
          {names.map((name) => (
            <option key={name} value={name}>
              {text.neighbourhood(name)}
            </option>
          ))}
        </select>
      </label>
      <label>
        <input
          type="checkbox"
          checked={form.forgiving}
          onChange={(event) => setForm({ ...form, forgiving: event.target.checked })}
        />
        <span>{text.forgiving}</span>
      </label>
      {wasRefused && mistake && (
        <p role="alert">{text.outOfRange(text[mistake], ...rangeOf(mistake, form))}</p>
      )}
    </ModalDialog>
  );
}
