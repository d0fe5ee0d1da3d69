import { type ReactElement, type ReactNode, useId, useState } from 'react';
import { Button } from '../../shell/Button.js';
import { useHangmanText } from '../locales/en.js';
import { useArrivalFocus } from '../useArrivalFocus.js';

export interface Option<Value> {
  readonly value: Value;
  readonly name: string;
  /** What the file shows for this answer. */
  readonly sample?: string | undefined;
}

interface AskProps<Value> {
  question: string;
  options: readonly Option<Value>[];
  /** Whether the first option is picked already. */
  isSuggested?: boolean;
  /** Stands between the question and its answers. */
  children?: ReactNode;
  onAnswer(value: Value): void;
  onBack(): void;
}

/** One question. An answer is picked and then confirmed, so that a double tap cannot answer two. */
export function Ask<Value>(props: AskProps<Value>): ReactElement {
  const { question, options, isSuggested, children, onAnswer, onBack } = props;
  const { ask: text } = useHangmanText();
  const [picked, setPicked] = useState<{ value: Value }>();
  const current = picked ?? (isSuggested ? options[0] : undefined);
  const heading = useArrivalFocus<HTMLHeadingElement>();
  const id = useId();

  return (
    <form
      className="hangman-ask"
      onSubmit={(event) => {
        event.preventDefault();
        if (current) onAnswer(current.value);
      }}
    >
      <h3 id={id} ref={heading} tabIndex={-1} className="hangman-heading">
        {question}
      </h3>
      {children}
      <fieldset className="well" aria-labelledby={id}>
        {options.map(({ value, name, sample }) => (
          <label key={String(value)} className="checkbox">
            <input
              type="radio"
              name={id}
              checked={current?.value === value}
              onChange={() => setPicked({ value })}
            />
            <span className="free-text">
              {name}
              {sample && (
                <bdi translate="no" className="hangman-sample">
                  {sample}
                </bdi>
              )}
            </span>
          </label>
        ))}
      </fieldset>
      <div className="row hangman-accept">
        <Button type="submit" aria-disabled={!current}>
          {text.next}
        </Button>
        <Button onClick={onBack}>{text.back}</Button>
      </div>
    </form>
  );
}
