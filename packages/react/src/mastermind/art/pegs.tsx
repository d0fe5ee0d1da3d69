import type { ReactElement } from 'react';
import { paintOf } from './palette.js';
import { Art, type ArtProps, Disc, Glyph } from './shapes.js';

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

export function PegArt({ digit, theme }: ArtProps & { digit: string }): ReactElement {
  const [fill, ink] = paintOf(digit, theme);
  const { shine, shade } = SHADING[theme.look];
  const isPixel = theme.look === 'pixel';
  return (
    <Art theme={theme} data-digit={digit}>
      <Disc
        theme={theme}
        fill={fill}
        stroke={theme.ink}
        strokeWidth={isPixel ? 2 : 1}
        strokeOpacity={isPixel ? 1 : 0.35}
      />
      <path d={shine} fill="#fff" opacity={0.6} />
      <path d={shade} fill="#000" opacity={0.22} />
      <Glyph fill={ink}>{digit}</Glyph>
    </Art>
  );
}

/** An empty place. With a digit that is known to belong there, it shows that as a reminder. */
export function Socket({ digit, theme }: ArtProps & { digit?: string | null }): ReactElement {
  if (!digit) {
    return (
      <Art theme={theme}>
        <Disc theme={theme} fill={theme.shadow} transform="translate(8 8) scale(.5)" />
      </Art>
    );
  }
  const [stroke] = paintOf(digit, theme);
  return (
    <Art theme={theme} data-placed={digit}>
      <circle
        cx={16}
        cy={16}
        r={13}
        fill="none"
        stroke={stroke}
        strokeWidth={3}
        strokeDasharray="7 3.2"
      />
      <Glyph fill={theme.ink} size={16}>
        {digit}
      </Glyph>
    </Art>
  );
}

/** A place of the code that is still secret, on the display. */
export function Cover({ theme }: ArtProps): ReactElement {
  return (
    <Art theme={theme}>
      <Disc theme={theme} fill="none" stroke={theme.lit} strokeWidth={2} />
      <Glyph fill={theme.lit}>?</Glyph>
    </Art>
  );
}
