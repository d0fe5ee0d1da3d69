import type { ReactElement } from 'react';
import { type Paint, paintOf } from './palette.js';
import { Art, type ArtProps, Disc, Glyph } from './shapes.js';

/** One place's answer: a tile in the digit's colour, an outlined `?`, or a bare `X`. */
export function MarkArt({ mark, theme }: ArtProps & { mark: string }): ReactElement {
  const plain: Paint = [theme.look === 'pixel' ? theme.light : theme.open, theme.ink];
  const isExact = mark !== '?' && mark !== 'X';
  const [fill, ink] = isExact ? paintOf(mark, theme) : plain;
  const rx = theme.look === 'pixel' ? 0 : 7;
  const stroke = isExact && rx ? fill : theme.ink;
  return (
    <Art theme={theme} data-mark={mark}>
      {mark !== 'X' && (
        <rect x={1} y={1} width={30} height={30} strokeWidth={2} {...{ rx, fill, stroke }} />
      )}
      <g opacity={mark === 'X' ? 0.7 : 1}>
        <Glyph fill={ink} size={mark === 'X' ? 21 : 25}>
          {mark}
        </Glyph>
      </g>
    </Art>
  );
}

export type Pin = 'exact' | 'misplaced' | 'none';

/** A part of an answer under the `pegs` rule: solid, hollow, or an empty hole. */
export function PinArt({ pin, theme }: ArtProps & { pin: Pin }): ReactElement {
  const hollow = theme.look === 'pixel' ? theme.light : theme.open;
  return (
    <Art theme={theme} data-pin={pin}>
      {pin === 'none' ? (
        <Disc theme={theme} fill={theme.shadow} transform="translate(10 10) scale(.375)" />
      ) : (
        <Disc
          theme={theme}
          fill={pin === 'exact' ? theme.ink : hollow}
          stroke={theme.ink}
          strokeWidth={4}
          transform="translate(4 4) scale(.75)"
        />
      )}
    </Art>
  );
}
