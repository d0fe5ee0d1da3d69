/** The colours and drawing style of a theme. */
export interface Theme {
  /** `pixel` draws bevels and pixel art; `flat` draws rounded tiles, type and smooth icons. */
  look: 'pixel' | 'flat';
  /** The frame. */
  ground: string;
  /** The lit side of a bevel, or the edge of a flat tile. */
  light: string;
  /** The dark side of a bevel and the grid's lines, or the gaps between flat tiles. */
  shadow: string;
  /** A covered cell. */
  covered: string;
  /** An open cell. */
  open: string;
  /** Text, and mines on open cells. */
  ink: string;
  /** Question marks and flagpoles on covered cells. */
  mark: string;
  /** A flag's cloth. */
  flag: string;
  /** The ground of a mine that was hit, and the cross on a wrong flag. */
  danger: string;
  /** The numbers 1 to 8. */
  numbers: readonly [string, string, string, string, string, string, string, string];
  /** The ground of the two displays. */
  display: string;
  /** Their lit segments or digits. */
  lit: string;
  /** Their unlit segments. */
  unlit: string;
  /** The face's skin. */
  face: string;
  /** The face's features. */
  faceInk: string;
  /** The keyboard's focus ring. */
  focus: string;
}

/** One of the built-in themes. */
export type ThemeName = 'classic' | 'modern' | 'dark' | 'high-contrast';

/** A built-in theme with some of its colours replaced, each by any CSS colour. */
export interface CustomTheme extends Partial<Theme> {
  /** The theme that fills in the rest. Default: `classic`. */
  base?: ThemeName;
}

/** One theme for readers who prefer light pages, and one for those who prefer dark. */
export interface ThemePair {
  light: ThemeName | CustomTheme;
  dark: ThemeName | CustomTheme;
}

/** A theme's colours by name, with `number-1` to `number-8` in place of the list. */
export function colorsOf({
  look,
  numbers = [],
  ...colors
}: Partial<Omit<Theme, 'numbers'>> & { numbers?: readonly string[] }): Record<string, string> {
  return {
    ...colors,
    ...Object.fromEntries(numbers.map((color, i) => [`number-${i + 1}`, color])),
  };
}

/** The red, green and blue of `#rgb` or `#rrggbb`. */
export function hexChannels(color: string): number[] | undefined {
  if (!/^#([\da-f]{3}){1,2}$/i.test(color)) return undefined;
  const digits = color.length === 4 ? color.replace(/[^#]/g, '$&$&') : color;
  return [1, 3, 5].map((at) => Number.parseInt(digits.slice(at, at + 2), 16));
}

export const THEMES: Readonly<Record<ThemeName, Theme>> = {
  classic: {
    look: 'pixel',
    ground: '#c0c0c0',
    light: '#fff',
    shadow: '#808080',
    covered: '#c0c0c0',
    open: '#c0c0c0',
    ink: '#000',
    mark: '#000',
    flag: '#f00',
    danger: '#f00',
    numbers: ['#00f', '#008000', '#f00', '#000080', '#800000', '#008080', '#000', '#808080'],
    display: '#000',
    lit: '#f00',
    unlit: '#800000',
    face: '#ff0',
    faceInk: '#000',
    focus: '#000080',
  },
  modern: {
    look: 'flat',
    ground: '#f4f6fb',
    light: '#46c',
    shadow: '#dde3f0',
    covered: '#46c',
    open: '#fff',
    ink: '#224',
    mark: '#fff',
    flag: '#fd6',
    danger: '#c24',
    numbers: ['#25d', '#173', '#c24', '#53b', '#940', '#178', '#224', '#668'],
    display: '#224',
    lit: '#fff',
    unlit: '#224',
    face: '#fc3',
    faceInk: '#224',
    focus: '#224',
  },
  dark: {
    look: 'flat',
    ground: '#223',
    light: '#679',
    shadow: '#334',
    covered: '#568',
    open: '#112',
    ink: '#eee',
    mark: '#fff',
    flag: '#fc5',
    danger: '#f67',
    numbers: ['#7bf', '#7d8', '#f89', '#b9f', '#fb5', '#5dd', '#eee', '#aab'],
    display: '#112',
    lit: '#fc5',
    unlit: '#112',
    face: '#fc5',
    faceInk: '#112',
    focus: '#fff',
  },
  'high-contrast': {
    look: 'flat',
    ground: '#000',
    light: '#fff',
    shadow: '#555',
    covered: '#fff',
    open: '#000',
    ink: '#fff',
    mark: '#000',
    flag: '#a00',
    danger: '#f88',
    numbers: ['#7cf', '#6f6', '#f99', '#dbf', '#fc3', '#3fe', '#fff', '#ccc'],
    display: '#000',
    lit: '#ff0',
    unlit: '#000',
    face: '#ff0',
    faceInk: '#000',
    focus: '#ff0',
  },
};

const TEXT = 'CanvasText';
const PAGE = 'Canvas';

/** Takes every theme's place while the system forces its own colours. */
export const FORCED_COLORS: Theme = {
  look: 'flat',
  ground: PAGE,
  light: TEXT,
  shadow: 'GrayText',
  covered: TEXT,
  open: PAGE,
  ink: TEXT,
  mark: PAGE,
  flag: PAGE,
  danger: TEXT,
  numbers: [TEXT, TEXT, TEXT, TEXT, TEXT, TEXT, TEXT, TEXT],
  display: PAGE,
  lit: TEXT,
  unlit: PAGE,
  face: PAGE,
  faceInk: TEXT,
  focus: 'Highlight',
};
