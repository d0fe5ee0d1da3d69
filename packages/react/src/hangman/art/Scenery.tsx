import type { ReactElement } from 'react';
import { ArtPath } from '../../ui/ArtPath.js';
import { color } from '../../ui/css.js';
import { TILES } from '../palette.js';

const CLOUD = 'M0 0h44a9 9 0 0 0-3-17 13 13 0 0 0-24-4A10 10 0 0 0 2-15 8 8 0 0 0 0 0z';
const PIXEL_CLOUD = 'M-4 0h52v-8h-4v-6h-8v-6h-6v-4H18v4h-6v4H2v6h-6z';
const STARS = 'M30 16h.1M84 52h.1M104 14h.1M250 20h.1M276 70h.1M340 84h.1M16 76h.1M160 60h.1';
const FLOWERS = [22, 58, 92, 268, 304, 338];

/** The sky and the hills. */
export function Scenery({ isLost }: { isLost: boolean }): ReactElement {
  return (
    <g stroke={color('outline')} strokeWidth={1.5}>
      <path
        className="minado-sky"
        d="M0 0h360v160H0z"
        fill={color(isLost ? 'dusk' : 'sky')}
        stroke="none"
      />
      <path d={STARS} stroke={color('stars')} strokeWidth={2.5} />
      <g className="minado-sun" data-setting={isLost || undefined}>
        <path
          d="M312 18a17 17 0 1 0 16 24 15 15 0 0 1-16-24z"
          fill={color('moon')}
          stroke={color('moonLine')}
        />
        <circle cx={314} cy={34} r={17} fill={color('sun')} stroke={color('sunLine')} />
      </g>
      <g className="minado-clouds" fill={color('cloud')}>
        <ArtPath pixel={PIXEL_CLOUD} flat={CLOUD} transform="translate(28 50)" />
        <ArtPath pixel={PIXEL_CLOUD} flat={CLOUD} transform="translate(296 80) scale(.7)" />
      </g>
      <path d="M-2 122q52-36 118-4t130-2 116-6v52H-2z" fill={color('farHill')} />
      <path d="M-2 148q182-32 364 0v14H-2z" fill={color('hill')} />
      {FLOWERS.map((x, i) => (
        <circle key={x} cx={x} cy={i % 2 ? 153 : 149} r={2.6} fill={TILES[i % TILES.length]} />
      ))}
    </g>
  );
}
