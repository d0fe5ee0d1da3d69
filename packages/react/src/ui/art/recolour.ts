// Loaded only by a page whose pixel art is not in the classic colours.
import { imageUrl, variable } from '../css.js';
import { colorsOf, THEMES } from '../themes.js';
import { INKS } from './inks.js';
import { drawAll } from './pictures.js';
import type { Rgba } from './png.js';

/** Mixing a colour in sRGB has the browser convert it from whatever space it was given in. */
function toRgba(inks: readonly string[], page: Document): Rgba[] {
  const probe = page.documentElement.appendChild(page.createElement('div'));
  probe.style.cssText = 'display: none; forced-color-adjust: none';
  probe.style.boxShadow = String(inks.map((ink) => `0 0 color-mix(in srgb, ${ink}, ${ink})`));
  const mixed = getComputedStyle(probe).boxShadow;
  probe.remove();
  return [...mixed.matchAll(/color\(srgb ([^)]+)\)/g)].map(([, channels = '']) =>
    channels
      .split(/[ /]+/)
      .map((share) => Math.round(255 * Math.min(1, Math.max(0, Number(share) || 0)))),
  );
}

/** Parts that stand together have the same colours, and share one drawing. */
let latest: { key: string; art: Promise<Record<string, string>> } | undefined;

/** `computed` colours are a theme's, as the browser has computed them, and in the order of `colorsOf`. */
export async function recolour(
  root: HTMLElement,
  computed: readonly string[],
  isWanted: () => boolean,
): Promise<void> {
  const names = Object.keys(colorsOf(THEMES.classic));
  if (!isWanted() || computed.length !== names.length) return;
  const colorOf = (name: string): string => computed[names.indexOf(name)] as string;
  root.toggleAttribute('data-see-through', /rgba|\//.test(colorOf('covered') + colorOf('open')));
  const inks = INKS.map(colorOf);
  if (latest?.key !== String(inks)) {
    const colors = toRgba(inks, root.ownerDocument);
    if (colors.length !== inks.length) return;
    latest = { key: String(inks), art: drawAll(colors) };
  }
  const art = await latest.art;
  if (!isWanted()) return;
  for (const [name, image] of Object.entries(art))
    root.style.setProperty(variable(`art-${name}`), imageUrl(image));
}
