import type { CustomTheme } from '@minado/react';

/** The classic theme with covered cells in a `#rrggbb` colour, and marks that show on it. */
export function tintedTheme(color: string): CustomTheme {
  const channel = (at: number): number => Number.parseInt(color.slice(at, at + 2), 16);
  const brightness = 0.3 * channel(1) + 0.59 * channel(3) + 0.11 * channel(5);
  return { covered: `#${color.slice(1)}`, mark: brightness < 110 ? '#fff' : '#000' };
}
