import type { Topology } from '@minado/core';
import { type ReactElement, useState } from 'react';
import { Dialog } from '../../desktop/Dialog.js';
import { Field, Select } from '../../desktop/fields.js';
import { playBoard, useMinesweeperStore } from '../../stores/minesweeper.js';
import { TOPOLOGIES } from '../../stores/settings.js';
import { useText } from '../../text/useText.js';

const MEASURES = ['width', 'height', 'mines'] as const;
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
  return (
    /^\s*\d+\s*$/.test(form[measure]) &&
    Number(form[measure]) >= min &&
    Number(form[measure]) <= max
  );
}

function currentBoard(): Form {
  const { width, height, mines, topology } = useMinesweeperStore.getState().game.getState();
  return { width: `${width}`, height: `${height}`, mines: `${mines}`, topology };
}

export function CustomDialog({ onClose }: { onClose(): void }): ReactElement {
  const { custom: text } = useText();
  const [form, setForm] = useState(currentBoard);
  const [wasRefused, setRefused] = useState(false);
  const mistake = MEASURES.find((measure) => !isValid(measure, form));

  const submit = (): void => {
    setRefused(true);
    if (mistake) {
      document.querySelector<HTMLElement>(`input[name="${mistake}"]`)?.focus();
      return;
    }
    const { width, height, mines, topology } = form;
    playBoard({ width: Number(width), height: Number(height), mines: Number(mines), topology });
    onClose();
  };

  return (
    <Dialog title={text.title} onClose={onClose} onSubmit={submit} canCancel>
      {MEASURES.map((measure) => (
        <Field
          key={measure}
          name={measure}
          label={text[measure]}
          value={form[measure]}
          inputMode="numeric"
          aria-invalid={wasRefused && measure === mistake}
          onChange={(event) => setForm({ ...form, [measure]: event.target.value })}
        />
      ))}
      <Select
        label={text.shape}
        value={form.topology}
        choices={TOPOLOGIES}
        nameOf={(topology) => text.topologies[topology]}
        onChange={(topology) => setForm({ ...form, topology })}
      />
      {wasRefused && mistake && (
        <p role="alert">{text.outOfRange(text[mistake], ...rangeOf(mistake, form))}</p>
      )}
    </Dialog>
  );
}
