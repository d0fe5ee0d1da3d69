import type { Topology } from '@minado/core';
import { type ReactElement, useRef, useState } from 'react';
import { ModalDialog } from '../chrome/ModalDialog.js';
import type { CustomBoard } from '../settings.js';
import type { OwnDialogProps } from './look.js';

const MEASURES = ['width', 'height', 'mines'] as const;
const TOPOLOGIES: readonly Topology[] = ['square', 'torus', 'hex'];
const MAX_SIDE = 1000;

type Measure = (typeof MEASURES)[number];
type Form = Record<Measure, string> & { topology: Topology };

/** The engine's limits, restated so that a mistake can be explained in the player's language. */
function rangeOf(measure: Measure, form: Form): [min: number, max: number] {
  if (measure === 'mines') return [0, Number(form.width) * Number(form.height) - 1];
  return [form.topology === 'torus' ? 3 : 1, MAX_SIDE];
}

function isValid(measure: Measure, form: Form): boolean {
  const [min, max] = rangeOf(measure, form);
  const value = Number(form[measure]);
  return /^\s*\d+\s*$/.test(form[measure]) && value >= min && value <= max;
}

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
  const [form, setForm] = useState<Form>({
    width: String(board.width),
    height: String(board.height),
    mines: String(board.mines),
    topology: board.topology,
  });
  const [wasRefused, setRefused] = useState(false);
  const mistake = MEASURES.find((measure) => !isValid(measure, form));
  const mistakenField = useRef<HTMLInputElement>(null);

  const submit = (): void => {
    const { width, height, mines, topology } = form;
    setRefused(true);
    if (mistake) mistakenField.current?.focus();
    else onPlay({ width: Number(width), height: Number(height), mines: Number(mines), topology });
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
      {wasRefused && mistake && (
        <p role="alert">{text.outOfRange(text[mistake], ...rangeOf(mistake, form))}</p>
      )}
    </ModalDialog>
  );
}
