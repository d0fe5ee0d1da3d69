import type { ReactElement, ReactNode, SVGProps } from 'react';
import { ArtPath } from '../../ui/ArtPath.js';

// All the art is drawn on a square of 32, which the pixel look divides into 16 pixels a side.

const PIXEL_DISC =
  'M11 1h10v2h4v2h2v2h2v4h2v10h-2v4h-2v2h-2v2h-4v2H11v-2H7v-2H5v-2H3v-4H1V11h2V7h2V5h2V3h4z';
const ROUND_DISC = 'M1.5 16a14.5 14.5 0 1 0 29 0a14.5 14.5 0 1 0-29 0z';

/** A picture for the eye only; its words are always somewhere near. It fills its container. */
export function Art(svg: SVGProps<SVGSVGElement>): ReactElement {
  return <svg viewBox="0 0 32 32" aria-hidden {...svg} />;
}

export function Disc(path: SVGProps<SVGPathElement>): ReactElement {
  return <ArtPath pixel={PIXEL_DISC} flat={ROUND_DISC} {...path} />;
}

interface GlyphProps {
  fill: string;
  size?: number;
  children: ReactNode;
}

export function Glyph({ fill, size = 19, children }: GlyphProps): ReactElement {
  return (
    <text
      x={16}
      y={16}
      dy="0.36em"
      textAnchor="middle"
      fontSize={size}
      fontWeight={800}
      fill={fill}
    >
      {children}
    </text>
  );
}
