import { type FormEvent, type ReactElement, useRef } from 'react';
import { styled } from 'styled-components';
import { BUTTON_HEIGHT, color, FOCUS_OUTLINE, RESET } from '../../ui/css.js';
import { FIELD } from '../../ui/field.js';

// iOS zooms in on a field whose type is under 16 px, and Safari ignores one that cannot be selected.
const Input = styled.input.withConfig({ componentId: 'minado-letter-field' })`
  ${RESET}
  width: 100%;
  height: ${BUTTON_HEIGHT}px;
  font: 500 16px system-ui, sans-serif;
  text-align: center;
  appearance: none;
  outline: none;
  user-select: text;
  -webkit-user-select: text;
  color: ${color('ink')};
  ${FIELD}
  &::placeholder { color: ${color('ink')}; opacity: 0.75; }
  &:focus { ${FOCUS_OUTLINE} outline-offset: -1px; }
`;

/** What follows the part that two texts begin with alike. */
function addedText(before: string, after: string): string {
  const [old, now] = [[...before], [...after]];
  const changedAt = now.findIndex((character, i) => character !== old[i]);
  return changedAt < 0 ? '' : now.slice(changedAt).join('');
}

interface LetterFieldProps {
  label: string;
  /** `isComposing` text may be only a step on the way to a letter, such as a dead key's accent. */
  onText(text: string, isComposing: boolean): void;
}

/**
 * A real text field, since only one brings up a phone's keyboard. Such keyboards report no keys, and
 * may hold a whole run of letters in one composition, so this reads what each input event added.
 */
export function LetterField({ label, onText }: LetterFieldProps): ReactElement {
  const seen = useRef('');

  const read = (event: FormEvent<HTMLInputElement>): void => {
    const field = event.currentTarget;
    const isComposing = (event.nativeEvent as InputEvent).isComposing === true;
    const added = addedText(seen.current, field.value);
    // A keyboard's suggestion ends with a space, or says what it is.
    const isSuggestion =
      added.endsWith(' ') ||
      (event.nativeEvent as InputEvent).inputType === 'insertReplacementText';
    // Emptying the field in mid-composition would break the accent that is being typed.
    if (!isComposing) field.value = '';
    seen.current = field.value;
    if (added.trim() && !isSuggestion) onText(added.trim(), isComposing);
  };

  return (
    <Input
      type="text"
      aria-label={label}
      placeholder={label}
      autoComplete="off"
      autoCorrect="off"
      autoCapitalize="characters"
      spellCheck={false}
      onInput={read}
      onCompositionEnd={read}
    />
  );
}
