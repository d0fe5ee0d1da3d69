const GOLDEN_ANGLE = 137.5;

/** Neighbouring seats get hues that lie far apart, and the lightness alternates too. */
export const colourOf = (seat: number): string =>
  `hsl(${Math.round(210 + (seat - 1) * GOLDEN_ANGLE) % 360} 90% ${[42, 55, 30][Math.floor((seat - 1) / 5) % 3]}%)`;
