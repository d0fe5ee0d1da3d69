// Whatever a theme, a scale or the reader's preferences change is a variable.

/** A variable of our own. Those that a host may set begin with `--minado-`. */
export const variable = (name: string): string => `--mn-${name}`;

/** One of the theme's colours. */
export const color = (name: string): string => `var(${variable(name)})`;

export const imageUrl = (base64: string): string => `url(data:image/png;base64,${base64})`;

/** A length in the game's own pixels, which grow with `scale`. */
export const px = (length: number): string => `calc(${length} * var(--mn-px))`;

/**
 * CSS has no `if`, so a choice is a pair of switches. One that is `ACTIVE` has no value, and so lets
 * its fallback through; one that is `INACTIVE` has an empty value, and so adds nothing.
 */
export const ACTIVE = 'initial';
// Dark Reader would drop the empty fallback of a `var()`, and leaves an `env()` alone.
export const INACTIVE = 'env(minado-none,)';

export const byLook = (pixel: string, flat: string): string =>
  `var(--mn-pixel, ${pixel}) var(--mn-flat, ${flat})`;

/** Which looks a set of rules has to serve. Rules for the pixel look alone compile in half the time. */
export interface Looks {
  by(pixel: string, flat: string): string;
  /** Rules that do nothing under the pixel look. */
  flat(rules: string): string;
}
export const BOTH_LOOKS: Looks = { by: byLook, flat: (rules) => rules };
export const PIXEL_LOOK: Looks = { by: (pixel) => pixel, flat: () => '' };

export const byScheme = (light: string, dark: string): string =>
  `var(--mn-day, ${light}) var(--mn-night, ${dark})`;

/** Undoes what a host's reset could do to one of our elements. */
export const RESET = `
  box-sizing: border-box; min-width: 0; min-height: 0; margin: 0; padding: 0;
  border: 0; border-radius: 0; background: none; box-shadow: none;
`;

/** Text and touch targets keep their size at every scale. */
export const BUTTON_HEIGHT = 44;

/** A button that the mouse, a finger or the space bar holds down. */
export const HELD = ':is([data-pressed], :active:hover, :active:focus-visible)';

export const FOCUS_OUTLINE = `outline: 2px solid ${color('focus')};`;

/** Wraps rules that move things, so that they apply only for people who do not mind. */
export function withMotion(rules: string): string {
  return `@media (prefers-reduced-motion: no-preference) { ${rules} }`;
}

/** Turns `data-<name>="3"` into a variable, which needs no `style` attribute in a server's markup. */
export function byCount(name: string, most: number): string {
  return Array.from(
    { length: most },
    (_, i) => `&[data-${name}='${i + 1}'] { ${variable(name)}: ${i + 1}; }`,
  ).join('');
}
