/** The face's four moods. */
export type Face = 'happy' | 'surprised' | 'dead' | 'cool';

export const FACES: readonly Face[] = ['happy', 'surprised', 'dead', 'cool'];

/** Icons on a 16×16 grid, as a filled path and a stroked one. */
export type Icon = readonly [fill: string, stroke: string];

export const EYES = 'M4.7 6.2a1.1 1.1 0 1 0 0-.01M9.1 6.2a1.1 1.1 0 1 0 0-.01';
export const HAPPY: Icon = [EYES, 'M4.8 9.7q3.2 3.6 6.4 0'];
const DOT: Icon = ['M4 8a4 4 0 1 0 0-.01', ''];

const NAMES = ['flag', 'question', 'start', 'mine', 'exploded', 'wrong-flag', ...FACES] as const;

export type FlatIcon = (typeof NAMES)[number];

const SIDE = 16;

/** An image for `--mn-icons`, which an `ICON_LAYER` shows a part of. */
export function sheetOf(iconOf: (name: FlatIcon) => Icon): string {
  const icons = NAMES.map(iconOf).map(
    ([fill, stroke], i) =>
      `<g transform='translate(${i * SIDE})'><path d='${fill}' stroke='none'/><path d='${stroke}' fill='none'/></g>`,
  );
  const frame = `viewBox='0 0 ${NAMES.length * SIDE} ${SIDE}' stroke='red' stroke-width='1.4' stroke-linecap='round'`;
  // Angle brackets would look like tags inside a server's `<style>`.
  const svg = `<svg xmlns='http://www.w3.org/2000/svg' ${frame}>${icons.join('')}</svg>`.replace(
    /[<>]/g,
    encodeURIComponent,
  );
  return `url("data:image/svg+xml,${svg}")`;
}

/** All that a new game shows. A dot in its colour stands in for each other icon, until those are loaded. */
export const FIRST_ICONS = sheetOf((name) => (FACES.includes(name as Face) ? HAPPY : DOT));

const MASK = `var(--mn-icons) var(--mn-icon) 0 / ${NAMES.length * 100}% 100%`;

/** Icons are masks, so that any CSS colour can fill them, the system's forced ones included. */
export const ICON_LAYER = `position: absolute; inset: 0; -webkit-mask: ${MASK}; mask: ${MASK};`;

/** Chooses the icon that an `ICON_LAYER` shows under the flat look. */
export const flatIcon = (name: FlatIcon): string =>
  `--mn-icon: ${((100 * NAMES.indexOf(name)) / (NAMES.length - 1)).toFixed(3)}%;`;
