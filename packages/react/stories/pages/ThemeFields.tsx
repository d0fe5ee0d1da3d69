import type { CustomTheme, ThemeName } from '@minado/react';
import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import { THEMES, type Theme } from '../../src/ui/themes.js';
import { THEME_NAMES } from '../kit/toolbar.js';

type ColorName = Exclude<keyof Theme, 'look' | 'numbers'>;

const COLORS: Record<ColorName, string> = {
  covered: 'Covered cell',
  open: 'Open cell',
  ground: 'Frame',
  light: 'Lit edge',
  shadow: 'Dark edge',
  ink: 'Text and mines',
  flag: 'Flag',
  mark: 'Flagpole',
  danger: 'Mine that was hit',
  focus: 'Focus ring',
  display: 'Display',
  lit: 'Lit digits',
  unlit: 'Unlit digits',
  face: 'Face',
  faceInk: 'Eyes and mouth',
};

const Fields = styled.div`
  display: grid;
  flex: 1 1 280px;
  gap: 16px;
  align-content: start;
  fieldset { display: flex; flex-wrap: wrap; gap: 8px 12px; margin: 0; padding: 0; border: 0; }
  legend { margin-bottom: 6px; padding: 0; font-weight: 700; }
  label { display: flex; gap: 6px; align-items: center; }
  label:has([type='color']) { min-width: 44px; }
  label.named { flex: 0 0 150px; }
  [type='color'] { width: 32px; height: 28px; padding: 0; border: 0; background: none; cursor: pointer; }
  button { justify-self: start; }
`;

/** A colour field takes only six digits. */
const sixDigits = (color: string): string =>
  color.length === 4 ? color.replace(/[^#]/g, '$&$&') : color;

interface ThemeFieldsProps {
  theme: CustomTheme & { base: ThemeName };
  onChange(theme: CustomTheme & { base: ThemeName }): void;
}

export function ThemeFields({ theme, onChange }: ThemeFieldsProps): ReactElement {
  const shown = { ...THEMES[theme.base], ...theme };

  const choices = (prop: 'base' | 'look', values: readonly string[]): ReactElement[] =>
    values.map((value) => (
      <label key={value}>
        <input
          type="radio"
          name={prop}
          checked={shown[prop] === value}
          onChange={() => onChange({ ...theme, [prop]: value })}
        />
        {value}
      </label>
    ));

  function setNumber(index: number, color: string): void {
    const numbers: [...Theme['numbers']] = [...shown.numbers];
    numbers[index] = color;
    onChange({ ...theme, numbers });
  }

  return (
    <Fields>
      <fieldset>
        <legend>Start from</legend>
        {choices('base', THEME_NAMES)}
      </fieldset>
      <fieldset>
        <legend>Look</legend>
        {choices('look', ['pixel', 'flat'])}
      </fieldset>
      <fieldset>
        <legend>Colours</legend>
        {(Object.keys(COLORS) as ColorName[]).map((name) => (
          <label key={name} className="named">
            <input
              type="color"
              value={sixDigits(shown[name])}
              onChange={({ target }) => onChange({ ...theme, [name]: target.value })}
            />
            {COLORS[name]}
          </label>
        ))}
      </fieldset>
      <fieldset>
        <legend>Numbers</legend>
        {shown.numbers.map((color, index) => (
          <label key={index}>
            <input
              type="color"
              value={sixDigits(color)}
              onChange={({ target }) => setNumber(index, target.value)}
            />
            {index + 1}
          </label>
        ))}
      </fieldset>
      <button
        type="button"
        disabled={Object.keys(theme).length === 1}
        onClick={() => onChange({ base: theme.base })}
      >
        Undo my changes
      </button>
    </Fields>
  );
}
