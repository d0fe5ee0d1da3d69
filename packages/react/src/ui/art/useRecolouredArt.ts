import { type RefObject, useEffect } from 'react';
import { byLook, color } from '../css.js';
import { listen } from '../dom.js';
import { colorsOf, hexChannels, THEMES } from '../themes.js';

const CLASSIC = colorsOf(THEMES.classic);
const AS_COMPUTED = String(
  Object.values(CLASSIC).map((hex) => `rgb(${hexChannels(hex)?.join(', ')})`),
);

/**
 * An unseen element with one shadow for each colour. Its computed style has them all, however they were
 * written, and its transition tells when a stylesheet or a preference has changed one.
 */
export const INK_PROBE = `
  content: '';
  position: absolute;
  order: ${byLook('1', '0')};
  box-shadow: ${Object.keys(CLASSIC).map((name) => `0 0 ${color(name)}`)};
  transition: box-shadow 1ms !important;
`;

const shownColors = new WeakMap<Element, string>();

function checkInks(root: HTMLElement, view: Window): void {
  const { order, boxShadow } = view.getComputedStyle(root, '::after');
  const colors = boxShadow.match(/\w+\([^)]*\)/g);
  const key = String(colors);
  // The flat look has no art to draw.
  if (order !== '1' || !colors || key === (shownColors.get(root) ?? AS_COMPUTED)) return;
  shownColors.set(root, key);
  import('./recolour.js')
    .then(({ recolour }) => recolour(root, colors, () => shownColors.get(root) === key))
    .catch(console.error);
}

/** Draws the pixel art again whenever an element's colours are not the ones that it shows. */
export function useRecolouredArt(
  ref: RefObject<HTMLElement | null>,
  theme: object | undefined,
): void {
  useEffect(() => {
    const root = ref.current;
    const view = root?.ownerDocument.defaultView;
    if (!root || !view?.ResizeObserver || !theme) return;
    // An observer reports after layout, when reading a style costs nothing, and when a hidden game shows.
    const observer = new view.ResizeObserver(() => checkInks(root, view));
    observer.observe(root);
    const stop = listen(root, {
      transitionend: (event) => event.target === root && checkInks(root, view),
    });
    return () => {
      observer.disconnect();
      stop();
    };
  }, [ref, theme]);
}
