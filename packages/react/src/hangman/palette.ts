import { FORCED_COLORS, type Theme } from '../common/themes.js';

/** The colours that Hangman adds to a theme. */
export interface Palette {
  readonly sky: string;
  /** The sky once the match is lost. */
  readonly dusk: string;
  readonly cloud: string;
  readonly farHill: string;
  readonly hill: string;
  readonly wood: string;
  /** The outline of everything in the scene but the figure. */
  readonly outline: string;
  /** The rope, and the figure's limbs. */
  readonly line: string;
  readonly shirt: string;
  readonly isNight: boolean;
  /** The grounds of a word's letters, in turn, and of confetti. */
  readonly tiles: readonly string[];
  readonly onTile: string;
  readonly hit: string;
  readonly onHit: string;
  /** A missed letter, on the theme's `open`. */
  readonly miss: string;
}

const DAY: Palette = {
  sky: '#bfe6ff',
  dusk: '#f7b7a3',
  cloud: '#fff',
  farHill: '#9fdc9a',
  hill: '#5cbf6a',
  wood: '#b9773f',
  outline: 'none',
  line: '#224',
  shirt: '#e8456b',
  isNight: false,
  tiles: ['#ffd34e', '#ff9fb2', '#8fd8ff', '#9be59b', '#cdb4ff', '#ffb870'],
  onTile: '#112',
  hit: '#14753a',
  onHit: '#fff',
  miss: '#b01838',
};

/** The flat, outlined colours of an old paint program. */
const PAINT: Palette = {
  ...DAY,
  sky: '#80e0ff',
  dusk: '#ffa080',
  farHill: '#80e060',
  hill: '#20b020',
  wood: '#b06820',
  outline: '#000',
  line: '#000',
  shirt: '#f00',
  tiles: ['#ff6', '#6ff', '#f9f', '#8f8', '#fc8', '#bbf'],
  onTile: '#000',
  hit: '#007000',
  miss: '#900',
};

const NIGHT: Palette = {
  ...DAY,
  sky: '#1d2758',
  dusk: '#4a1d4e',
  cloud: '#8591cf',
  farHill: '#24506a',
  hill: '#24765f',
  wood: '#c08552',
  line: '#eef',
  shirt: '#ff7b96',
  isNight: true,
  hit: '#7d8',
  onHit: '#112',
  miss: '#f89',
};

const STARK: Palette = {
  ...NIGHT,
  sky: '#000',
  dusk: '#000',
  cloud: '#000',
  farHill: '#000',
  hill: '#040',
  wood: '#fc3',
  outline: '#fff',
  line: '#fff',
  shirt: '#3fe',
  tiles: ['#ff0', '#3fe', '#f9f', '#6f6', '#fc3', '#9cf'],
  onTile: '#000',
  hit: '#6f6',
  onHit: '#000',
  miss: '#f99',
};

const [TEXT, PAGE] = ['CanvasText', 'Canvas'];

const FORCED: Palette = {
  ...{ sky: PAGE, dusk: PAGE, cloud: PAGE, farHill: PAGE, hill: PAGE, wood: PAGE },
  ...{ outline: TEXT, line: TEXT, shirt: TEXT, isNight: false },
  ...{ tiles: [TEXT], onTile: PAGE, hit: 'Highlight', onHit: 'HighlightText', miss: TEXT },
};

/** From 0 to 255, for `#rgb` or `#rrggbb`. */
function brightness(color: string): number {
  const digits = color.length === 4 ? color.replace(/[^#]/g, '$&$&') : color;
  const channel = (at: number): number => Number.parseInt(digits.slice(at, at + 2), 16);
  return 0.3 * channel(1) + 0.59 * channel(3) + 0.11 * channel(5);
}

/** Chosen by a theme's colours and not by its name, so that custom themes get one that suits. */
export function paletteOf(theme: Theme): Palette {
  if (theme === FORCED_COLORS) return FORCED;
  const level = brightness(theme.open);
  if (level === 0) return STARK;
  if (level < 128) return NIGHT;
  return theme.look === 'pixel' ? PAINT : DAY;
}

/** Wraps rules that move things, so that they apply only for people who do not mind. */
export function withMotion(rules: string): string {
  return `@media (prefers-reduced-motion: no-preference) { ${rules} }`;
}
