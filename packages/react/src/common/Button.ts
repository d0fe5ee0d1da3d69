import { styled } from 'styled-components';
import { raised, ring, sunken } from './bevels.js';
import { HELD, PART, px } from './css.js';
import type { ThemeProps } from './themes.js';

/** Text and touch targets keep their size at every scale. */
export const BUTTON_HEIGHT = 44;

function paintButton({ $theme: theme }: ThemeProps): string {
  const [rest, down] =
    theme.look === 'pixel'
      ? [
          `background: ${theme.ground}; ${raised(theme, 2)}`,
          `background: ${theme.light}; ${sunken(theme, 2)}`,
        ]
      : [
          `border-radius: ${px(5)}; background: ${theme.open}; ${ring(theme.light)}`,
          `background: ${theme.covered}; color: ${theme.mark};`,
        ];
  return `
    color: ${theme.ink}; ${rest}
    &[aria-pressed="true"], ${HELD} { ${down} }
    &:focus-visible { outline: 2px solid ${theme.focus}; outline-offset: 1px; }
  `;
}

export const Button = styled.button.withConfig({ componentId: 'minado-button' })<ThemeProps>`
  ${PART}
  display: flex;
  gap: 8px;
  align-items: center;
  justify-content: center;
  height: ${BUTTON_HEIGHT}px;
  padding: 0 10px;
  font-size: 14px;
  appearance: none;
  ${paintButton}
`;
