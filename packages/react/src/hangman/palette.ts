import { styled } from 'styled-components';
import { color } from '../ui/css.js';
import { type Palette, Part, paletteRules } from '../ui/look.js';
import type { ResolvedTheme } from '../ui/resolveTheme.js';

/** The colours that Hangman adds to a theme. */
interface Scene {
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
  /** A scene has either the sun, or the moon and the stars. The others are `none`. */
  readonly sun: string;
  readonly moon: string;
  readonly stars: string;
  readonly ghost: string;
  readonly ghostLine: string;
  /** The grounds of a word's letters, in turn, and of confetti. */
  readonly tiles: readonly string[];
  /** Deeper than the tiles, to stand out against the sky. */
  readonly balloons: readonly string[];
  readonly onTile: string;
  readonly hit: string;
  readonly onHit: string;
  /** A missed letter, on the theme's `open`. */
  readonly miss: string;
}

const DAY: Scene = {
  sky: '#bfe6ff',
  dusk: '#f7b7a3',
  cloud: '#fff',
  farHill: '#9fdc9a',
  hill: '#5cbf6a',
  wood: '#b9773f',
  outline: 'none',
  line: '#224',
  shirt: '#e8456b',
  sun: color('face'),
  moon: 'none',
  stars: 'none',
  ghost: '#fff',
  ghostLine: '#224',
  tiles: ['#ffd34e', '#ff9fb2', '#8fd8ff', '#9be59b', '#cdb4ff', '#ffb870'],
  balloons: ['#f0506e', '#ffb81f', '#3d7bf0', '#a35ce8', '#ff7d33', '#17b0a0'],
  onTile: '#112',
  hit: '#14753a',
  onHit: '#fff',
  miss: '#b01838',
};

/** The flat, outlined colours of an old paint program. */
const PAINT: Scene = {
  ...DAY,
  sky: '#80e0ff',
  dusk: '#ffa080',
  farHill: '#80e060',
  hill: '#20b020',
  wood: '#b06820',
  outline: '#000',
  line: '#000',
  ghostLine: '#000',
  shirt: '#f00',
  tiles: ['#ff6', '#6ff', '#f9f', '#8f8', '#fc8', '#bbf'],
  balloons: ['#f00', '#ff0', '#00f', '#f0f', '#f80', '#0c0'],
  onTile: '#000',
  hit: '#007000',
  miss: '#900',
};

const NIGHT: Scene = {
  ...DAY,
  sky: '#1d2758',
  dusk: '#4a1d4e',
  cloud: '#8591cf',
  farHill: '#24506a',
  hill: '#24765f',
  wood: '#c08552',
  line: '#eef',
  shirt: '#ff7b96',
  sun: 'none',
  moon: color('face'),
  stars: '#eef',
  ghost: '#eef',
  ghostLine: '#112',
  hit: '#7d8',
  onHit: '#112',
  miss: '#f89',
};

const STARK: Scene = {
  ...NIGHT,
  sky: '#000',
  dusk: '#000',
  cloud: '#000',
  farHill: '#000',
  hill: '#040',
  wood: '#fc3',
  outline: '#fff',
  line: '#fff',
  stars: '#fff',
  ghost: '#fff',
  ghostLine: '#000',
  shirt: '#3fe',
  tiles: ['#ff0', '#3fe', '#f9f', '#6f6', '#fc3', '#9cf'],
  balloons: ['#f77', '#ff0', '#6bf', '#f9f', '#fa3', '#6f6'],
  onTile: '#000',
  hit: '#6f6',
  onHit: '#000',
  miss: '#f99',
};

const [TEXT, PAGE] = ['CanvasText', 'Canvas'];

const FORCED: Scene = {
  ...{ sky: PAGE, dusk: PAGE, cloud: PAGE, farHill: PAGE, hill: PAGE, wood: PAGE },
  ...{ sun: PAGE, moon: 'none', stars: 'none', ghost: PAGE, ghostLine: TEXT },
  ...{ outline: TEXT, line: TEXT, shirt: TEXT, tiles: Array(DAY.tiles.length).fill(TEXT) },
  balloons: Array(DAY.balloons.length).fill(TEXT),
  ...{ onTile: PAGE, hit: 'Highlight', onHit: 'HighlightText', miss: TEXT },
};

/** Chosen by a theme's colours and not by its name, so that custom themes get one that suits. */
function sceneOf({ look, brightness }: ResolvedTheme): Scene {
  if (brightness === 0) return STARK;
  if (brightness < 128) return NIGHT;
  return look === 'pixel' ? PAINT : DAY;
}

function colorsOf({ tiles, balloons, ...colors }: Scene): Record<string, string> {
  const lineOf = (body: string): string => (body === 'none' ? body : colors.outline);
  return {
    ...colors,
    sunLine: lineOf(colors.sun),
    moonLine: lineOf(colors.moon),
    ...Object.fromEntries(tiles.map((tile, i) => [`tile-${i + 1}`, tile])),
    ...Object.fromEntries(balloons.map((balloon, i) => [`balloon-${i + 1}`, balloon])),
  };
}

export const PALETTE: Palette = {
  of: (theme) => colorsOf(sceneOf(theme)),
  forced: colorsOf(FORCED),
};

/** The grounds of a word's letters, in turn, and of confetti. */
export const TILES = DAY.tiles.map((_, i) => color(`tile-${i + 1}`));
export const BALLOONS = DAY.balloons.map((_, i) => color(`balloon-${i + 1}`));

export const HangmanPart = styled(Part).withConfig({ componentId: 'minado-hangman-part' })`
  ${paletteRules(PALETTE)}
`;
