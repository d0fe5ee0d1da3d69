import type { CustomTheme, Locale, ThemeName } from '@minado/react';
import { useSettings } from './settings.js';
import { useLocale } from './text.js';

/** The classic theme with covered cells in a `#rrggbb` colour, and marks that show on it. */
function tintedTheme(color: string): CustomTheme {
  const channel = (at: number): number => Number.parseInt(color.slice(at, at + 2), 16);
  const brightness = 0.3 * channel(1) + 0.59 * channel(3) + 0.11 * channel(5);
  const isReddish = channel(1) > 120 && Math.max(channel(3), channel(5)) < 0.75 * channel(1);
  return {
    covered: `#${color.slice(1)}`,
    mark: brightness < 110 ? '#fff' : '#000',
    ...(isReddish && { flag: brightness < 150 ? '#ff0' : '#00c' }),
  };
}

/** The player's theme and language, as props for any of the components. */
export function useLook(): { theme: ThemeName | CustomTheme; locale: Locale } {
  const theme = useSettings((settings) => settings.theme);
  const tileColor = useSettings((settings) => settings.tileColor);
  return { theme: theme === 'custom' ? tintedTheme(tileColor) : theme, locale: useLocale() };
}
