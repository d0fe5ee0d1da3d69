import { EDGES } from './art/classic.js';
import { byLook, color, imageUrl, px, variable } from './css.js';

/** A picture of the pixel look: the classic one, unless the page has drawn it in other colours. */
export function pixelArt(name: string, classic: string, by = byLook): string {
  return by(`var(${variable(`art-${name}`)}, ${imageUrl(classic)})`, 'none');
}

/** A sheet of pictures. Dark Reader would repeat a shorthand, and so undo each picture's position. */
export function sprites(name: string, classic: string, size: string, by = byLook): string {
  return `background-image: ${pixelArt(name, classic, by)}; background-size: ${size};`;
}

/** The pixel look's bevel. Its name ends with its depth. */
export function bevel(name: keyof typeof EDGES, by = byLook): string {
  const depth = Number(name.at(-1));
  return `border-image: ${pixelArt(name, EDGES[name], by)} ${depth} / ${px(depth)};`;
}

/** The flat look's outline. */
export function ring(name: string): string {
  return `box-shadow: ${byLook('none', `inset 0 0 0 ${px(1)} ${color(name)}`)};`;
}

/** The flat look's corners. */
export function rounded(radius: number): string {
  return `border-radius: ${byLook('0', px(radius))};`;
}
