import { styled } from 'styled-components';
import { color, px, RESET } from '../../../ui/css.js';

/** A few words over an edge of the board. They take a click, so that it cannot open a cell that they hide. */
export const Notice = styled.div.withConfig({ componentId: 'minado-edge-notice' })`
  ${RESET}
  position: absolute;
  inset: auto ${px(6)} ${px(6)};
  display: grid;
  justify-content: center;
  pointer-events: none;
  &[data-above] { inset: ${px(6)} ${px(6)} auto; }
  & > span {
    padding: 4px 8px;
    border-radius: 4px;
    background: ${color('ink')};
    color: ${color('open')};
    font-size: 13px;
    pointer-events: auto;
  }
`;
