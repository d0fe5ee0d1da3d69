import { FORCED_COLORS, type Theme } from '../../common/themes.js';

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

export function paintOf(digit: string, theme: Theme): Paint {
  const paint = DIGIT_PAINTS[Number(digit) - 1];
  return paint && theme !== FORCED_COLORS ? paint : [theme.ink, theme.ground];
}
