import { styled } from 'styled-components';
import { raised, ring } from './bevels.js';
import { PART, px, scaleRule } from './css.js';
import type { ThemeProps } from './themes.js';

function paintPanel({ $theme: theme, $scale }: ThemeProps): string {
  const edge =
    theme.look === 'pixel' ? raised(theme, 3) : `border-radius: ${px(12)}; ${ring(theme.shadow)}`;
  return `${scaleRule($scale)} background: ${theme.ground}; color: ${theme.ink}; ${edge}`;
}

/** A column of parts on the theme's ground: the frame of a word game, or of the replay controls. */
export const Panel = styled.div.withConfig({ componentId: 'minado-panel' })<ThemeProps>`
  ${PART}
  display: inline-grid;
  grid-template-columns: minmax(0, 1fr);
  gap: ${px(10)};
  max-width: 100%;
  padding: ${px(12)};
  font-size: ${px(14)};
  image-rendering: auto;
  ${paintPanel}
`;
