import { styled } from 'styled-components';
import { color, px, RESET } from '../../../ui/css.js';

/** A torus has a broken line for its edge, which says that the board goes on at the other side. */
export const WrapCue = styled.div.withConfig({ componentId: 'minado-wrap-cue' })`
  ${RESET}
  position: absolute;
  inset: ${px(0.5)};
  border: ${px(2)} dashed ${color('number-1')};
  pointer-events: none;
`;
