import { styled } from 'styled-components';
import { color, px, RESET } from '../../ui/css.js';
import { WELL_DEPTH } from './geometry.js';

// Component ids are fixed, since generated ones depend on import order and break hydration.

/** A torus has a broken line for its edge, which says that the board goes on at the other side. */
export const WrapCue = styled.div.withConfig({ componentId: 'minado-wrap-cue' })`
  ${RESET}
  position: absolute;
  inset: ${px(0.5)};
  border: ${px(2)} dashed ${color('number-1')};
  pointer-events: none;
`;

export const Curtain = styled.div.withConfig({ componentId: 'minado-curtain' })`
  ${RESET}
  position: absolute;
  inset: ${px(WELL_DEPTH)};
  display: grid;
  place-content: center;
  gap: 8px;
  background: ${color('ground')};
  font-size: 14px;
`;
