import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import { px, RESET } from '../../../ui/css.js';
import { WELL_DEPTH } from '../geometry.js';
import type { Side } from '../useViewport.js';

const CUES = [
  { side: 'left', fadesTo: 'right', place: 'center start', arrowAngle: -45 },
  { side: 'right', fadesTo: 'left', place: 'center end', arrowAngle: 135 },
  { side: 'top', fadesTo: 'bottom', place: 'start center', arrowAngle: 45 },
  { side: 'bottom', fadesTo: 'top', place: 'end center', arrowAngle: 225 },
];

/** Shades a side where the board goes on, and points that way. Scrollbars hide on phones. */
const Cue = styled.div.withConfig({ componentId: 'minado-cue' })`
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

export function Cues({ sides }: { sides: readonly Side[] }): ReactElement[] {
  return sides.map((side) => <Cue key={side} data-clipped={side} />);
}
