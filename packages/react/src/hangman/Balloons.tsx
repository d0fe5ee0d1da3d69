import { forwardRef, type ReactElement } from 'react';
import { ArtPath } from '../ui/ArtPath.js';
import { color } from '../ui/css.js';
import { Confetti } from './art/endings.js';
import { Figure } from './art/Figure.js';
import { Scene, standingOf } from './art/Scene.js';
import type { GallowsProps } from './Gallows.js';
import { resolveLabels } from './labels.js';
import { BALLOONS } from './palette.js';

const BALLOON =
  'M0-14c7 0 12 5 12 12 0 8-7 14-10.5 15l2 3.5h-7l2-3.5C-5 12-12 6-12-2c0-7 5-12 12-12z';
const PIXEL_BALLOON = 'M-6-14H6v3h3v3h3V4H9v4H6v3H2v3h2v3h-8v-3h2v-3h-4V8h-3V4h-3V-8h3v-3h3z';
const SHINE = 'M-7-3q0-5 4-6.5';
const BURST = 'M0-7v-8M7-4l7-4M7 4l7 4M0 7v8M-7 4l-7 4M-7-4l-7-4';
const MOST_IN_A_ROW = 7;
/** Where the figure's hand holds the strings, and how far it sinks until its feet are on the grass. */
const HAND = { x: 178, y: 62 };
const DESCENT = 26;

/** The balloons fan out over the hand, in rows from the back to the front. */
function placeOf(index: number, count: number): { x: number; y: number } {
  const rows = Math.ceil(count / MOST_IN_A_ROW);
  const perRow = Math.ceil(count / rows);
  const row = Math.floor(index / perRow);
  const inRow = Math.min(perRow, count - row * perRow);
  // The middle ones come first, so that the bunch thins from its sides.
  const rank = index % perRow;
  const side =
    (rank % 2 ? -1 : 1) * (Math.ceil(rank / 2) + (inRow % 2 ? 0 : rank % 2 ? -0.5 : 0.5));
  return { x: side * 21 + (row % 2) * 10, y: -43 + row * 11 + 1.9 * side * side };
}

/** A picture with no gallows: a figure floats on balloons, and each miss pops one, until it lands. */
export const Balloons = forwardRef<HTMLDivElement, GallowsProps>(
  function Balloons(props, ref): ReactElement {
    const { misses, most, freed, isLost } = standingOf(props);
    const text = resolveLabels(props);
    const left = most - misses;
    const places = Array.from({ length: most }, (_, index) => placeOf(index, most));
    const popped = places[left];
    const sunk = isLost ? DESCENT : freed ? 0 : Math.round((DESCENT * misses) / most / 2);

    return (
      <Scene
        picture={props}
        pictureRef={ref}
        description={freed ? text.soaring : text.balloons(left, most)}
      >
        {freed && <Confetti />}
        <g className="minado-floating" transform={`translate(${HAND.x} ${HAND.y + sunk})`}>
          <path
            d={places
              .slice(0, left)
              .map(({ x, y }) => `M0 0Q${x / 2} ${y / 4} ${x} ${y + 16}`)
              .join('')}
            fill="none"
            stroke={color('line')}
          />
          {places.slice(0, left).map(({ x, y }, index) => (
            <g key={index} transform={`translate(${x} ${y})`} data-balloon="">
              <ArtPath
                pixel={PIXEL_BALLOON}
                flat={BALLOON}
                fill={BALLOONS[index % BALLOONS.length]}
                stroke={color('outline')}
                strokeWidth={1.5}
              />
              <path d={SHINE} fill="none" stroke={color('ghost')} strokeWidth={2} opacity={0.8} />
            </g>
          ))}
          {popped && !freed && (
            <g key={left} transform={`translate(${popped.x} ${popped.y})`}>
              <path
                className="minado-pop"
                d={BURST}
                stroke={BALLOONS[left % BALLOONS.length]}
                strokeWidth={3}
              />
            </g>
          )}
          <g transform="translate(15 -8) scale(.78)">
            {freed ? (
              <Figure pose="soaring" />
            ) : (
              <Figure
                pose={isLost ? 'landed' : 'floating'}
                worry={1 + Math.round((4 * misses) / most)}
              />
            )}
          </g>
        </g>
      </Scene>
    );
  },
);
