import { RAISED_EDGES } from './art/raised.js';
import { px } from './css.js';
import { pixelArt } from './edges.js';

/** The pixel look's bevel on a button or a panel. */
export function raised(depth: 2 | 3): string {
  const name = `raised${depth}` as const;
  return `border-image: ${pixelArt(name, RAISED_EDGES[name])} ${depth} / ${px(depth)};`;
}
