import type { ReactElement } from 'react';
import { ArtPath } from '../../ui/ArtPath.js';
import { byLook, color } from '../../ui/css.js';
import { paintOf } from './palette.js';
import { Art, Disc, Glyph } from './shapes.js';

const SHADING = {
  pixel: {
    shine: 'M12 4h6v2h-6v2H8v4H6v4H4v-4h2V6h6z',
    shade: 'M28 14h2v6h-2v4h-2v2h-2v2h-4v2h-6v-2h4v-2h4v-2h2v-2h2v-4h2z',
  },
  flat: {
    shine: 'M5 15A11 11 0 0 1 17 5a19 19 0 0 0-12 10z',
    shade: 'M30 12A14.5 14.5 0 0 1 5.5 26 17.5 17.5 0 0 0 30 12z',
  },
};

export function PegArt({ digit }: { digit: string }): ReactElement {
  const [fill, ink] = paintOf(digit);
  return (
    <Art data-digit={digit}>
      <Disc
        fill={fill}
        stroke={color('ink')}
        strokeWidth={byLook('2', '1')}
        strokeOpacity={byLook('1', '0.35')}
      />
      <ArtPath pixel={SHADING.pixel.shine} flat={SHADING.flat.shine} fill="#fff" opacity={0.6} />
      <ArtPath pixel={SHADING.pixel.shade} flat={SHADING.flat.shade} fill="#000" opacity={0.22} />
      <Glyph fill={ink}>{digit}</Glyph>
    </Art>
  );
}

/** An empty place. With a digit that is known to belong there, it shows that as a reminder. */
export function Socket({ digit }: { digit?: string | null }): ReactElement {
  if (!digit) {
    return (
      <Art>
        <Disc fill={color('shadow')} transform="translate(8 8) scale(.5)" />
      </Art>
    );
  }
  const [stroke] = paintOf(digit);
  return (
    <Art data-placed={digit}>
      <circle
        cx={16}
        cy={16}
        r={13}
        fill="none"
        stroke={stroke}
        strokeWidth={3}
        strokeDasharray="7 3.2"
      />
      <Glyph fill={color('ink')} size={16}>
        {digit}
      </Glyph>
    </Art>
  );
}

/** A place of the code that is still secret, on the display. */
export function Cover(): ReactElement {
  return (
    <Art>
      <Disc fill="none" stroke={color('lit')} strokeWidth={2} />
      <Glyph fill={color('lit')}>?</Glyph>
    </Art>
  );
}
