import type { CellInfo } from '@minado/react';
import type { ReactNode } from 'react';

/** For each number, the places of its dots on a 3×3 grid, as on a die. */
const PLACES = ['4', '26', '246', '0268', '02468', '023568', '0234568', '01235678'];

/** A custom cell that draws numbers as dots, and leaves every other state to the theme. */
export function renderDots({ state }: CellInfo): ReactNode {
  const places = typeof state === 'number' ? PLACES[state - 1] : undefined;
  if (!places) return undefined;
  return (
    <svg viewBox="0 0 16 16" width="1.4em" height="1.4em" fill="currentColor" aria-hidden="true">
      {Array.from(places, Number).map((place) => (
        <circle key={place} cx={4 + 4 * (place % 3)} cy={4 + 4 * Math.floor(place / 3)} r="1.6" />
      ))}
    </svg>
  );
}
