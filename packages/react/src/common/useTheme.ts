import { useSyncExternalStore } from 'react';
import { checkChoice, defined, invalidProp, lookUp } from './checks.js';
import { type CustomTheme, FORCED_COLORS, THEMES, type Theme, type ThemeName } from './themes.js';

/** The props that set how a part looks. */
export interface LookProps {
  /** A built-in theme's name, or colours of your own. Default: `classic`. */
  theme?: ThemeName | CustomTheme | undefined;
  /** How many CSS pixels each of the game's pixels takes. Default: 1, for cells of 16 px. */
  scale?: number | undefined;
}

const HEX_COLOR = /^#([\da-f]{3}){1,2}$/i;

/** Equal custom themes resolve to one object, so that their styles are drawn only once. */
const customThemes = new Map<string, Theme>();
/** A server that renders a theme for each user must not keep them all. */
const MAX_CUSTOM_THEMES = 100;

function resolveTheme(theme: ThemeName | CustomTheme): Theme {
  if (typeof theme !== 'object' || theme === null) return lookUp('theme', THEMES, theme);
  const key = JSON.stringify(theme);
  const resolved = customThemes.get(key) ?? buildTheme(theme);
  if (customThemes.size >= MAX_CUSTOM_THEMES) customThemes.clear();
  customThemes.set(key, resolved);
  return resolved;
}

function buildTheme({ base = 'classic', ...overrides }: CustomTheme): Theme {
  const theme = { ...lookUp('theme.base', THEMES, base), ...defined(overrides) };
  const { look, numbers, ...colors } = theme;
  checkChoice('theme.look', ['pixel', 'flat'], look);
  if (!Array.isArray(numbers) || numbers.length !== 8) {
    throw invalidProp('theme.numbers', 'a list of 8 colours', numbers);
  }
  const named = [...Object.entries(colors), ...numbers.map((color) => ['numbers', color] as const)];
  for (const [name, color] of named) {
    checkChoice('A key of theme', Object.keys(THEMES.classic), name);
    if (!HEX_COLOR.test(color)) throw invalidProp(`theme.${name}`, '#rgb or #rrggbb', color);
  }
  return theme;
}

function forcedColorsQuery(): MediaQueryList | undefined {
  return globalThis.matchMedia?.('(forced-colors: active)');
}

function subscribeToForcedColors(listener: () => void): () => void {
  const query = forcedColorsQuery();
  query?.addEventListener?.('change', listener);
  return () => query?.removeEventListener?.('change', listener);
}

export function useTheme(theme: LookProps['theme'] = 'classic'): Theme {
  const resolved = resolveTheme(theme);
  const forced = useSyncExternalStore(
    subscribeToForcedColors,
    () => forcedColorsQuery()?.matches ?? false,
    () => false,
  );
  return forced ? FORCED_COLORS : resolved;
}
