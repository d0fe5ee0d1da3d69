import type { ReactElement, SVGProps } from 'react';
import { byLook } from './css.js';

/** A path with an outline for each look. CSS picks one, since a reader's preference can decide the look. */
export function ArtPath({
  pixel,
  flat,
  ...path
}: { pixel: string; flat: string } & SVGProps<SVGPathElement>): ReactElement {
  return (
    <>
      <path className="minado-pixel-shape" d={pixel} {...path} />
      <path className="minado-flat-shape" d={flat} {...path} />
    </>
  );
}

/** Shows the one of an `ArtPath`'s two paths that suits the look. */
export const PATHS_BY_LOOK = `
  .minado-pixel-shape { display: ${byLook('inline', 'none')}; }
  .minado-flat-shape { display: ${byLook('none', 'inline')}; }
`;
