import type { ReactElement } from 'react';

interface ChoiceProps<T> {
  label: string;
  value: T;
  choices: readonly T[];
  nameOf(choice: T): string;
  onChange(choice: T): void;
}

/** A row of buttons of which one is down. */
export function Choice<T extends string>({
  label,
  value,
  choices,
  nameOf,
  onChange,
}: ChoiceProps<T>): ReactElement {
  return (
    <fieldset className="choice" aria-label={label}>
      {choices.map((choice) => (
        <button
          key={choice}
          type="button"
          className="button"
          aria-pressed={choice === value}
          onClick={() => onChange(choice)}
        >
          {nameOf(choice)}
        </button>
      ))}
    </fieldset>
  );
}
