import type { ReactElement, SVGProps } from 'react';

/** A path with an outline for each look. CSS picks one, since a reader's preference can decide the look. */
export function Shape({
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
