/** The colours that are drawn into the pixel art. The grounds of cells and displays are plain CSS. */
// biome-ignore format: one row for each kind
export const INKS = [
  'ground', 'light', 'shadow',
  'ink', 'mark', 'flag', 'danger',
  'face', 'faceInk', 'lit', 'unlit',
  'number-1', 'number-2', 'number-3', 'number-4', 'number-5', 'number-6', 'number-7', 'number-8',
] as const;

export type Ink = (typeof INKS)[number];
