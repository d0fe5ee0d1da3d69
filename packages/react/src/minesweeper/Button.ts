import { styled } from 'styled-components';
import { PART } from '../common/css.js';
import { paint, type SkinProps } from './skin/skinOf.js';

/** Text and touch targets keep their size at every scale. */
export const BUTTON_HEIGHT = 44;

export const Button = styled.button.withConfig({ componentId: 'minado-button' })<SkinProps>`
  ${PART}
  display: flex;
  gap: 8px;
  align-items: center;
  justify-content: center;
  height: ${BUTTON_HEIGHT}px;
  padding: 0 10px;
  font-size: 14px;
  appearance: none;
  outline: none;
  &:focus-visible { outline: 2px solid ${({ $theme }) => $theme.focus}; outline-offset: 1px; }
  ${paint('button')}
`;
