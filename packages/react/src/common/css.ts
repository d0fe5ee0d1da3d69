import { invalidProp } from './checks.js';

/** A length in the game's own pixels, which grow with `scale`. */
export function px(length: number): string {
  return `calc(var(--minado-scale, 1) * ${length}px)`;
}

const MAX_SCALE = 16;

/** With no scale of its own, a part takes that of the game around it. */
export function scaleRule(scale: number | undefined): string {
  if (scale === undefined) return '';
  if (typeof scale === 'number' && scale > 0 && scale <= MAX_SCALE)
    return `--minado-scale: ${scale};`;
  throw invalidProp(
    'scale',
    `a number above 0 and up to ${MAX_SCALE}, or "fit" on Minesweeper`,
    scale,
  );
}

/** Undoes what a host's reset, or its inherited text styles, could do to one of our elements. */
export const RESET = `
  box-sizing: border-box;
  min-width: 0;
  min-height: 0;
  margin: 0;
  padding: 0;
  border: 0;
  border-radius: 0;
  background: none;
  box-shadow: none;
`;

/** For the outermost element of a part, which is all that a host's page can hand styles down to. */
export const PART = `
  ${RESET}
  position: relative;
  flex: none;
  direction: ltr;
  writing-mode: horizontal-tb;
  vertical-align: top;
  font: 600 ${px(11)} / 1.25 system-ui, sans-serif;
  letter-spacing: normal;
  word-spacing: normal;
  text-align: center;
  text-indent: 0;
  text-shadow: none;
  text-transform: none;
  white-space: normal;
  cursor: default;
  image-rendering: pixelated;
  forced-color-adjust: none;
  print-color-adjust: exact;
  touch-action: manipulation;
  user-select: none;
  -webkit-user-select: none;
  -webkit-touch-callout: none;
  -webkit-tap-highlight-color: transparent;
  -webkit-text-size-adjust: none;
  &[hidden] { display: none; }
`;

/** A button that the mouse, a finger or the space bar holds down. */
export const HELD = '&[data-pressed], &:active:hover, &:active:focus-visible';
