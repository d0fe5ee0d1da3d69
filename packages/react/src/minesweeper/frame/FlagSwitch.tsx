import type { ReactElement } from 'react';
import { Button } from '../../ui/Button.js';

interface FlagSwitchProps {
  isOn: boolean;
  onChange(isOn: boolean): void;
  label: string;
}

export function FlagSwitch({ isOn, onChange, label }: FlagSwitchProps): ReactElement {
  return (
    <Button type="button" aria-pressed={isOn} onClick={() => onChange(!isOn)}>
      <svg width="16" height="16" fill="currentColor" aria-hidden="true">
        <path d="M3 1h2l9 4-9 4v4h3v2H1v-2h2z" />
      </svg>
      {label}
    </Button>
  );
}
