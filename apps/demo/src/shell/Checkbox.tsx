import type { ReactElement } from 'react';

interface CheckboxProps {
  label: string;
  value: boolean;
  onChange(value: boolean): void;
}

export function Checkbox({ label, value, onChange }: CheckboxProps): ReactElement {
  return (
    <label className="checkbox">
      <input type="checkbox" checked={value} onChange={(event) => onChange(event.target.checked)} />
      <span>{label}</span>
    </label>
  );
}
