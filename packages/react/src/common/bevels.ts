import { px } from './css.js';
import { bevel, imageOf, type Picture } from './pixels.js';
import type { Theme } from './themes.js';

/** A border image, which stays sharp at fractional pixel ratios. It takes no room. */
export function edge(theme: Theme, picture: Picture, depth: number): string {
  const palette = { '.': theme.ground, l: theme.light, s: theme.shadow };
  return `border-image: ${imageOf(picture, palette)} ${depth} / ${px(depth)};`;
}

export function raised(theme: Theme, depth: number): string {
  return edge(theme, bevel(2 * depth + 1, depth, 'l', 's'), depth);
}

export function sunken(theme: Theme, depth: number): string {
  return edge(theme, bevel(2 * depth + 1, depth, 's', 'l'), depth);
}

/** The flat look's outline. */
export function ring(color: string): string {
  return `box-shadow: inset 0 0 0 ${px(1)} ${color};`;
}
