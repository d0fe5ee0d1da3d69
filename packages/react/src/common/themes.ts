/** The colours and drawing style of a theme. */
export interface ThemeOf<Color extends string> {
  /** `pixel` draws bevels and pixel art; `flat` draws rounded tiles, type and smooth icons. */
  look: 'pixel' | 'flat';
  /** The frame. */
  ground: Color;
  /** The lit side of a bevel, or the edge of a flat tile. */
  light: Color;
  /** The dark side of a bevel and the grid's lines, or the gaps between flat tiles. */
  shadow: Color;
  /** A covered cell. */
  covered: Color;
  /** An open cell. */
  open: Color;
  /** Text, and mines on open cells. */
  ink: Color;
  /** Question marks and flagpoles on covered cells. */
  mark: Color;
  /** A flag's cloth. */
  flag: Color;
  /** The ground of a mine that was hit, and the cross on a wrong flag. */
  danger: Color;
  /** The numbers 1 to 8. */
  numbers: readonly [Color, Color, Color, Color, Color, Color, Color, Color];
  /** The ground of the two displays. */
  display: Color;
  /** Their lit segments or digits. */
  lit: Color;
  /** Their unlit segments. */
  unlit: Color;
  /** The face's skin. */
  face: Color;
  /** The face's features. */
  faceInk: Color;
  /** The keyboard's focus ring. */
  focus: Color;
}

export type Theme = ThemeOf<string>;

/** One of the built-in themes. */
export type ThemeName = 'classic' | 'modern' | 'dark' | 'high-contrast';

/** A built-in theme with some of its colours replaced, each as `#rgb` or `#rrggbb`. */
export interface CustomTheme extends Partial<ThemeOf<`#${string}`>> {
  /** The theme that fills in the rest. Default: `classic`. */
  base?: ThemeName;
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
    light: '#4a68c8',
    shadow: '#dde3f0',
    covered: '#4f6fd6',
    open: '#fff',
    ink: '#1c2440',
    mark: '#fff',
    flag: '#ffe066',
    danger: '#c9243f',
    numbers: [
      '#1d5bd6',
      '#15773a',
      '#c9243f',
      '#5b2fb3',
      '#9a4a06',
      '#0b7285',
      '#1c2440',
      '#5f6880',
    ],
    display: '#1c2440',
    lit: '#fff',
    unlit: '#1c2440',
    face: '#ffd43b',
    faceInk: '#1c2440',
    focus: '#1c2440',
  },
  dark: {
    look: 'flat',
    ground: '#20242e',
    light: '#6b7794',
    shadow: '#2a2f3c',
    covered: '#5a6580',
    open: '#12141a',
    ink: '#e8ebf2',
    mark: '#fff',
    flag: '#ffc857',
    danger: '#ff6b7a',
    numbers: [
      '#74b3ff',
      '#6fdc8c',
      '#ff8591',
      '#c3a1ff',
      '#ffb35c',
      '#5cdede',
      '#e8ebf2',
      '#a3abbd',
    ],
    display: '#12141a',
    lit: '#ffc857',
    unlit: '#12141a',
    face: '#ffc857',
    faceInk: '#12141a',
    focus: '#fff',
  },
  'high-contrast': {
    look: 'flat',
    ground: '#000',
    light: '#fff',
    shadow: '#4d4d4d',
    covered: '#fff',
    open: '#000',
    ink: '#fff',
    mark: '#000',
    flag: '#b00000',
    danger: '#ff8080',
    numbers: ['#7fd4ff', '#66ff66', '#ff9999', '#e0b3ff', '#ffcc33', '#33ffee', '#fff', '#ccc'],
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
