import { checkChoice, defined, invalidProp, lookUp } from './checks.js';
import {
  type CustomTheme,
  colorsOf,
  hexChannels,
  THEMES,
  type Theme,
  type ThemeName,
  type ThemePair,
} from './themes.js';

export type ThemeProp = ThemeName | 'auto' | CustomTheme | ThemePair;

/** A theme that has been checked. `own` has the colours that the host chose. */
export interface ResolvedTheme {
  readonly base: Theme;
  readonly look: Theme['look'];
  readonly own: Readonly<Record<string, string>>;
  /** From 0 to 255: how bright its open cells are, as far as that can be told without a browser. */
  readonly brightness: number;
}

/** A server cannot ask a browser, but must at least let nothing but one value into a style. */
const COLOR_SYNTAX =
  /^(#([\da-f]{3,4}|[\da-f]{6}|[\da-f]{8})|[a-z]+|(?!url)[a-z-]+\([^;:{}<>!'"\\]*\))$/i;

export function isColor(value: unknown): boolean {
  if (typeof value !== 'string' || !COLOR_SYNTAX.test(value.trim())) return false;
  if (value.split('(').length !== value.split(')').length) return false;
  return globalThis.CSS?.supports?.('color', value) ?? true;
}

function brightnessOf(color: string | undefined): number | undefined {
  const [red, green = 0, blue = 0] = hexChannels(color ?? '') ?? [];
  return red === undefined ? undefined : 0.3 * red + 0.59 * green + 0.11 * blue;
}

export function resolveOne(prop: string, theme: ThemeName | CustomTheme): ResolvedTheme {
  const isName = typeof theme !== 'object' || theme === null;
  const { base: name = 'classic', ...overrides } = isName ? { base: theme } : theme;
  const base = lookUp(isName ? prop : `${prop}.base`, THEMES, name);
  const { look = base.look, numbers } = overrides;
  checkChoice(`${prop}.look`, ['pixel', 'flat'], look);
  if (numbers !== undefined && (!Array.isArray(numbers) || numbers.length !== 8)) {
    throw invalidProp(`${prop}.numbers`, 'a list of 8 colours', numbers);
  }
  for (const key of Object.keys(defined(overrides)))
    checkChoice(`A key of ${prop}`, Object.keys(base), key);
  const own = colorsOf(defined(overrides));
  for (const [key, value] of Object.entries(own)) {
    if (!isColor(value))
      throw invalidProp(`${prop}.${key.replace(/-\d/, 's')}`, 'a CSS colour', value);
  }
  return { base, look, own, brightness: brightnessOf(own.open) ?? brightnessOf(base.open) ?? 255 };
}

/** A custom theme has a colour named `light` too, but none named `dark`. */
const isPair = (theme: ThemeProp): theme is ThemePair =>
  typeof theme === 'object' && theme !== null && 'dark' in theme;

/** The theme for readers who prefer light pages, and then the one for those who prefer dark, if it differs. */
export function resolveTheme(theme: ThemeProp): [light: ResolvedTheme, dark?: ResolvedTheme] {
  if (theme === 'auto') return resolveTheme({ light: 'modern', dark: 'dark' });
  if (!isPair(theme)) {
    if (typeof theme === 'string') checkChoice('theme', [...Object.keys(THEMES), 'auto'], theme);
    return [resolveOne('theme', theme)];
  }
  for (const key of Object.keys(theme))
    checkChoice('Beside dark, a key of theme', ['light', 'dark'], key);
  return [resolveOne('theme.light', theme.light), resolveOne('theme.dark', theme.dark)];
}
