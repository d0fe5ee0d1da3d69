import { styled } from 'styled-components';
import { color, px, RESET } from '../../ui/css.js';
import { WELL_DEPTH } from './geometry.js';

// Component ids are fixed, since generated ones depend on import order and break hydration.

const CUES = [
  { side: 'left', fadesTo: 'right', place: 'center start', arrowAngle: -45 },
  { side: 'right', fadesTo: 'left', place: 'center end', arrowAngle: 135 },
  { side: 'top', fadesTo: 'bottom', place: 'start center', arrowAngle: 45 },
  { side: 'bottom', fadesTo: 'top', place: 'end center', arrowAngle: 225 },
];

/** Shades a side where the board goes on, and points that way. Scrollbars hide on phones. */
export const Cue = styled.div.withConfig({ componentId: 'minado-cue' })`
  ${RESET}
  position: absolute;
  inset: ${px(WELL_DEPTH)};
  display: grid;
  pointer-events: none;
  &::after {
    content: '';
    padding: 5px;
    margin: 5px;
    border: solid #fff;
    border-width: 3px 0 0 3px;
    filter: drop-shadow(0 0 1px #000) drop-shadow(0 0 1px #000);
  }
  ${CUES.map(
    ({ side, fadesTo, place, arrowAngle }) => `
      &[data-clipped='${side}'] {
        place-items: ${place};
        background: linear-gradient(to ${fadesTo}, #0007, #0000 14px);
        &::after { rotate: ${arrowAngle}deg; }
      }
    `,
  ).join('')}
`;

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
