import { styled } from 'styled-components';
import { BUTTON_HEIGHT, byLook, color, FOCUS_OUTLINE, HELD, RESET } from './css.js';
import { bevel, ring, rounded } from './edges.js';
import { raised } from './raised.js';

/** It takes its theme from the part that it lies in. */
export const Button = styled.button.withConfig({ componentId: 'minado-button' })`
  ${RESET}
  display: flex;
  flex: none;
  gap: 8px;
  align-items: center;
  justify-content: center;
  max-width: 100%;
  min-height: ${BUTTON_HEIGHT}px;
  padding: 0 10px;
  background: ${byLook(color('ground'), color('open'))};
  color: ${color('ink')};
  font: 600 14px / 1.25 system-ui, sans-serif;
  letter-spacing: normal;
  text-transform: none;
  overflow-wrap: anywhere;
  appearance: none;
  cursor: default;
  image-rendering: pixelated;
  ${raised(2)} ${rounded(5)} ${ring('light')}
  & > svg { flex: none; }
  &[aria-pressed='true'], &${HELD} {
    background: ${byLook(color('light'), color('covered'))};
    color: ${byLook(color('ink'), color('mark'))};
    ${bevel('sunken2')}
  }
  &:focus-visible { ${FOCUS_OUTLINE} outline-offset: 1px; }
`;
