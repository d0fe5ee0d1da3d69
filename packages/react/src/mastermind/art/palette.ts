import { styled } from 'styled-components';
import { PATHS_BY_LOOK } from '../../ui/ArtPath.js';
import { byLook, color } from '../../ui/css.js';
import { type Palette, Part, paletteRules } from '../../ui/look.js';

/** A ground, and the colour of what is written on it. */
export type Paint = readonly [fill: string, ink: string];

const BLACK = '#000';
const WHITE = '#fff';

/** The digits 1 to 9. They are the same in every theme, since players think in these colours. */
export const DIGIT_PAINTS: readonly Paint[] = [
  ['#d92632', WHITE],
  ['#ff9a1f', BLACK],
  ['#ffe13d', BLACK],
  ['#17833b', WHITE],
  ['#2161e6', WHITE],
  ['#923bd9', WHITE],
  ['#ff94c9', BLACK],
  ['#45dbe6', BLACK],
  ['#8a552c', WHITE],
];

function colorsOf(paints: readonly Paint[]): Record<string, string> {
  return Object.fromEntries(
    paints.flatMap(([fill, ink], i) => [
      [`peg-${i + 1}`, fill],
      [`on-peg-${i + 1}`, ink],
    ]),
  );
}

export const PALETTE: Palette = {
  of: () => colorsOf(DIGIT_PAINTS),
  forced: colorsOf(DIGIT_PAINTS.map(() => ['CanvasText', 'Canvas'])),
};

export const paintOf = (digit: string): Paint => [color(`peg-${digit}`), color(`on-peg-${digit}`)];

export const MastermindPart = styled(Part).withConfig({ componentId: 'minado-mastermind-part' })`
  ${paletteRules(PALETTE)}
  ${PATHS_BY_LOOK}
  svg {
    display: block;
    width: 100%;
    height: auto;
    max-width: none;
    overflow: visible;
    shape-rendering: ${byLook('crispEdges', 'auto')};
  }
`;
