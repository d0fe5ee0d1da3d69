import type { ComponentProps, ReactElement } from 'react';
import { Button } from './Button.js';

export function IconButton(props: { icon: string; label: string; onClick(): void }): ReactElement {
  const { icon, label, onClick } = props;
  return (
    <Button className="icon" aria-label={label} title={label} onClick={onClick}>
      <img src={icon} alt="" />
    </Button>
  );
}

export function TextField({
  label,
  ...input
}: { label: string } & ComponentProps<'input'>): ReactElement {
  return (
    <label className="field">
      <span>{label}</span>
      <input {...input} />
    </label>
  );
}

interface ChoiceProps<T> {
  label: string;
  value: T;
  choices: readonly T[];
  nameOf(choice: NoInfer<T>): string;
  onChange(value: NoInfer<T>): void;
}

export function Select<T extends string>(props: ChoiceProps<T>): ReactElement {
  return (
    <label className="field">
      <span>{props.label}</span>
      <select value={props.value} onChange={(event) => props.onChange(event.target.value as T)}>
        {props.choices.map((choice) => (
          <option key={choice} value={choice}>
            {props.nameOf(choice)}
          </option>
        ))}
      </select>
    </label>
  );
}

/** A row of buttons of which one is down. */
export function Choice<T extends string>(props: ChoiceProps<T>): ReactElement {
  return (
    <fieldset className="choice" aria-label={props.label}>
      {props.choices.map((choice) => (
        <Button
          key={choice}
          aria-pressed={choice === props.value}
          onClick={() => props.onChange(choice)}
        >
          {props.nameOf(choice)}
        </Button>
      ))}
    </fieldset>
  );
}

/** A row of figures, each under its name. */
export function Figures({ figures }: { figures: Readonly<Record<string, string>> }): ReactElement {
  return (
    <dl className="figures">
      {Object.entries(figures).map(([name, value]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
