import type { InputHTMLAttributes, ReactElement } from 'react';

export function Field({
  label,
  ...input
}: { label: string } & InputHTMLAttributes<HTMLInputElement>): ReactElement {
  return (
    <label className="field">
      {label}
      <input {...input} />
    </label>
  );
}

interface ControlProps<T> {
  label: string;
  value: T;
  onChange(value: T): void;
}

export function Checkbox({ label, value, onChange }: ControlProps<boolean>): ReactElement {
  return (
    <label className="checkbox">
      <input type="checkbox" checked={value} onChange={(event) => onChange(event.target.checked)} />
      {label}
    </label>
  );
}

interface SelectProps<T> extends ControlProps<T> {
  choices: readonly T[];
  nameOf(choice: T): string;
}

export function Select<T extends string>({
  label,
  value,
  onChange,
  choices,
  nameOf,
}: SelectProps<T>): ReactElement {
  return (
    <label className="field">
      {label}
      <select value={value} onChange={(event) => onChange(event.target.value as T)}>
        {choices.map((choice) => (
          <option key={choice} value={choice}>
            {nameOf(choice)}
          </option>
        ))}
      </select>
    </label>
  );
}
