import { type CSSProperties, type ForwardedRef, type RefObject, useMemo } from 'react';
import { styled } from 'styled-components';
import { INK_PROBE, useRecolouredArt } from './art/useRecolouredArt.js';
import { invalidProp } from './checks.js';
import { ACTIVE, byScheme, INACTIVE, px, RESET, variable } from './css.js';
import { useBrowserLayoutEffect, useSharedRef } from './hooks.js';
import { type ResolvedTheme, resolveOne, resolveTheme, type ThemeProp } from './resolveTheme.js';
import { type CustomTheme, colorsOf, FORCED_COLORS } from './themes.js';

/** The props that set how a part looks. */
export interface LookProps {
  /**
   * A built-in theme's name, or colours of your own. `auto` and `{ light, dark }` follow the reader's
   * preference. Default: `classic`.
   */
  theme?: ThemeProp | undefined;
  /** How many CSS pixels each of the game's pixels takes. Default: 1, for cells of 16 px. */
  scale?: number | undefined;
}

type Colors = Readonly<Record<string, string>>;

/** The colours that one game adds to a theme, and those that replace them under forced colours. */
export interface Palette {
  of(theme: ResolvedTheme): Colors;
  forced: Colors;
}

/** The theme of a part that lies inside another of ours, and so takes that one's variables. */
export const INHERITED: CustomTheme = {};

const MAX_SCALE = 16;
const THEMED = 'minado-themed';
const CLASSIC = resolveOne('theme', 'classic');

const BASE: Palette = {
  of: ({ base, brightness }) => ({
    ...colorsOf(base),
    scheme: brightness < 128 ? 'dark' : 'light',
  }),
  forced: colorsOf(FORCED_COLORS),
};

/** A host's own stylesheet comes before a built-in theme, and after the colours that it gives in `theme`. */
function valuesOf(theme: ResolvedTheme, palettes: readonly Palette[]): Colors {
  const values = palettes.flatMap((palette) => Object.entries(palette.of(theme)));
  const settable = (name: string): string =>
    `--minado-${name.replace(/[A-Z]/g, '-$&').toLowerCase()}`;
  return Object.fromEntries(
    values.map(([name, value]) => [name, theme.own[name] ?? `var(${settable(name)}, ${value})`]),
  );
}

function declare(values: Colors, priority = ''): string {
  return Object.entries(values)
    .map(([name, value]) => `${variable(name)}: ${value}${priority};`)
    .join('');
}

/** The classic values of a palette. Any other theme overrides them in a `style` attribute. */
export function paletteRules(palette: Palette): string {
  return `
    &.${THEMED} { ${declare(valuesOf(CLASSIC, [palette]))} }
    @media (forced-colors: active) { &.${THEMED} { ${declare(palette.forced, ' !important')} } }
  `;
}

/**
 * The outermost element of a part, which is all that a host's page can hand styles down to. Every
 * component's id is fixed, since generated ones depend on import order and break hydration.
 */
export const Part = styled.div.withConfig({ componentId: 'minado-part' })`
  --mn-px: calc(var(--minado-scale, 1) * 1px);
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
  color-scheme: only var(--mn-scheme);
  -webkit-print-color-adjust: exact;
  print-color-adjust: exact;
  touch-action: manipulation;
  user-select: none;
  -webkit-user-select: none;
  -webkit-touch-callout: none;
  -webkit-tap-highlight-color: transparent;
  -webkit-text-size-adjust: none;
  &[hidden] { display: none; }
  & .minado-unseen { position: absolute; top: 0; left: 0; width: 1px; height: 1px; contain: strict; clip-path: inset(50%); white-space: nowrap; }
  &.${THEMED} { ${declare({ pixel: ACTIVE, flat: INACTIVE, day: ACTIVE, night: INACTIVE })} }
  &.${THEMED}::after { ${INK_PROBE} }
  @media (prefers-color-scheme: dark) { &.${THEMED} { ${declare({ day: INACTIVE, night: ACTIVE })} } }
  @media (forced-colors: active) { &.${THEMED} { ${declare({ pixel: INACTIVE, flat: ACTIVE }, ' !important')} } }
  ${paletteRules(BASE)}
`;

function lookSwitches(light: ResolvedTheme, dark = light): Colors {
  if (light.look !== dark.look)
    return { [light.look]: 'var(--mn-day)', [dark.look]: 'var(--mn-night)' };
  return light.look === 'flat' ? { pixel: INACTIVE, flat: ACTIVE } : {};
}

function themeStyle(theme: ThemeProp, palettes: readonly Palette[]): Colors {
  if (theme === 'classic') return {};
  const [light, dark] = resolveTheme(theme);
  const [classic, byDay, byNight] = [CLASSIC, light, dark ?? light].map((each) =>
    valuesOf(each, palettes),
  );
  const values = Object.entries(byDay ?? {}).map(([name, day]) => {
    const night = byNight?.[name] ?? day;
    return [name, day === night ? day : byScheme(day, night)] as const;
  });
  const changed = values.filter(([name, value]) => value !== classic?.[name]);
  return Object.fromEntries(
    [...changed, ...Object.entries(lookSwitches(light, dark))].map(([name, value]) => [
      variable(name),
      value,
    ]),
  );
}

function scaleStyle(scale: number | undefined): object | undefined {
  if (scale === undefined) return undefined;
  if (typeof scale === 'number' && scale > 0 && scale <= MAX_SCALE)
    return { '--minado-scale': scale };
  throw invalidProp(
    'scale',
    `a number above 0 and up to ${MAX_SCALE}, or "fit" on Minesweeper`,
    scale,
  );
}

/** A content security policy can refuse a server's `style` attribute, and hydrating does not set it again. */
export function useStyleRepair(
  ref: RefObject<HTMLElement | null>,
  style: object | undefined,
): void {
  useBrowserLayoutEffect(() => {
    const live = ref.current?.style;
    if (!style || !live || live.length > 0) return;
    for (const [name, value] of Object.entries(style))
      if (name.startsWith('--')) live.setProperty(name, value);
  });
}

interface StyledProps extends LookProps {
  className?: string | undefined;
  style?: CSSProperties | undefined;
}

/** What a part's outermost element needs to show a theme and a scale, with the host's class and style. */
export function useLook<Element extends HTMLElement>(
  { theme = 'classic', scale, className = '', style: hostStyle }: StyledProps,
  forwarded: ForwardedRef<Element>,
  palette?: Palette,
): { ref: RefObject<Element | null>; className: string; style: CSSProperties | undefined } {
  const ref = useSharedRef(forwarded);
  const key = theme === INHERITED ? undefined : JSON.stringify(theme);
  const colors = useMemo(
    () =>
      key === undefined
        ? undefined
        : themeStyle(JSON.parse(key), palette ? [BASE, palette] : [BASE]),
    [key, palette],
  );
  const merged = { ...colors, ...scaleStyle(scale), ...hostStyle };
  const style = Object.keys(merged).length > 0 ? merged : undefined;
  useStyleRepair(ref, style);
  useRecolouredArt(ref, colors);
  return { ref, style, className: colors ? `${THEMED} ${className}` : className };
}
