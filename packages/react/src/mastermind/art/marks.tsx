import type { ReactElement } from 'react';
import { ArtPath } from '../../ui/ArtPath.js';
import { byLook, color } from '../../ui/css.js';
import { type Paint, paintOf } from './palette.js';
import { Art, Disc, Glyph } from './shapes.js';

const PLAIN: Paint = [byLook(color('light'), color('open')), color('ink')];
const SQUARE_TILE = 'M1 1h30v30H1z';
const ROUND_TILE = 'M8 1h16a7 7 0 0 1 7 7v16a7 7 0 0 1-7 7H8a7 7 0 0 1-7-7V8a7 7 0 0 1 7-7z';

/** One place's answer: a tile in the digit's colour, an outlined `?`, or a bare `X`. */
export function MarkArt({ mark }: { mark: string }): ReactElement {
  const isExact = mark !== '?' && mark !== 'X';
  const [fill, ink] = isExact ? paintOf(mark) : PLAIN;
  const stroke = isExact ? byLook(color('ink'), fill) : color('ink');
  return (
    <Art data-mark={mark}>
      {mark !== 'X' && (
        <ArtPath pixel={SQUARE_TILE} flat={ROUND_TILE} strokeWidth={2} {...{ fill, stroke }} />
      )}
      <g opacity={mark === 'X' ? 0.7 : 1}>
        <Glyph fill={ink} size={mark === 'X' ? 21 : 25}>
          {mark}
        </Glyph>
      </g>
    </Art>
  );
}

/** The place of a mark or a pin that is yet to come. */
export function HoleArt(): ReactElement {
  return (
    <Art>
      <Disc fill={color('shadow')} opacity={0.5} transform="translate(12 12) scale(.25)" />
    </Art>
  );
}

export type Pin = 'exact' | 'misplaced' | 'none';

/**
 * A part of an answer under the `pegs` rule: solid, hollow, or an empty hole. A hollow pin has no
 * fill at all, so that no recolouring of the page can make it look solid.
 */
export function PinArt({ pin }: { pin: Pin }): ReactElement {
  return (
    <Art data-pin={pin}>
      {pin === 'none' ? (
        <Disc fill={color('shadow')} transform="translate(10 10) scale(.375)" />
      ) : (
        <Disc
          fill={pin === 'exact' ? 'currentColor' : 'none'}
          stroke="currentColor"
          strokeWidth={4}
          transform="translate(4 4) scale(.75)"
        />
      )}
    </Art>
  );
}
