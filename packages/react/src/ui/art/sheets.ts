// Pictures of one size share a sheet, side by side, since each image costs a first mount time to load.
// Each has a margin of its own edge's colours, so that no neighbour shows at a fractional scale.

export const SHEET_MARGIN = 1;

// biome-ignore format: one row for each kind
export const TILES = [
  'open', 1, 2, 3, 4, 5, 6, 7, 8,
  'covered', 'flag', 'question', 'sunk-question', 'start', 'mine', 'wrong-flag',
] as const;
export const DIGITS = [...'0123456789-'];
export const BUTTONS = [
  'happy',
  'surprised',
  'dead',
  'cool',
  'held',
  'blank',
  'held-blank',
] as const;

const percent = (share: number): string => `${Number((100 * share).toFixed(4))}%`;

/** The CSS that shows one picture of a sheet across a whole element, whatever its size. */
export function sheetOf<Name>(
  names: readonly Name[],
  width: number,
  height: number,
): { size: string; place(name: Name): string } {
  const [step, sheetHeight] = [width + 2 * SHEET_MARGIN, height + 2 * SHEET_MARGIN];
  const sheetWidth = step * names.length;
  return {
    size: `${percent(sheetWidth / width)} ${percent(sheetHeight / height)}`,
    place: (name) =>
      `background-position: ${percent((step * names.indexOf(name) + SHEET_MARGIN) / (sheetWidth - width))} 50%;`,
  };
}
