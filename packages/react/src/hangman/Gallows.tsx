import { forwardRef, type ReactElement } from 'react';
import { color } from '../ui/css.js';
import { Confetti, Ghost } from './art/endings.js';
import { Figure, STROKES } from './art/Figure.js';
import { type PictureProps, Scene, standingOf } from './art/Scene.js';
import { resolveLabels } from './labels.js';

/** The props of `<Gallows/>` and `<Balloons/>`. */
export interface GallowsProps extends PictureProps {}

/** The foot, the post, the beam and the brace, in the order in which they are built. */
const TIMBERS = [
  'M104 135h42v9h-42z',
  'M120 12h9v123h-9z',
  'M112 12h100v9H112z',
  'M129 43l22-22h10l-32 32z',
];
/** With the rope. */
const PIECES = TIMBERS.length + 1;

/**
 * The drawing: a gallows, and a figure that gains a stroke with each miss. With more than six misses,
 * the first ones build the gallows.
 */
export const Gallows = forwardRef<HTMLDivElement, GallowsProps>(
  function Gallows(props, ref): ReactElement {
    const { misses, most, freed, isLost } = standingOf(props);
    const text = resolveLabels(props);
    const steps = Math.max(STROKES, Math.min(most, STROKES + PIECES));
    const stepsLeft = misses === most ? 0 : Math.max(1, steps - Math.ceil((misses * steps) / most));
    const strokes = freed ? 0 : Math.max(0, STROKES - stepsLeft);
    const pieces = PIECES - Math.max(0, stepsLeft - STROKES);

    return (
      <Scene
        picture={props}
        pictureRef={ref}
        description={freed ? text.freed : text.gallows(misses, most)}
      >
        <g fill={color('wood')} stroke={color('outline')} strokeWidth={1.5}>
          {TIMBERS.slice(0, pieces).map((timber) => (
            <path key={timber} d={timber} />
          ))}
        </g>
        {pieces === PIECES && (
          <g className={isLost ? 'minado-swinging' : undefined}>
            <path
              d={strokes > 0 ? 'M198 22v14' : 'M198 22v16c-13 17-7 23 0 23s13-6 0-23'}
              fill="none"
              stroke={color('line')}
              strokeWidth={2.5}
            />
            <g transform="translate(198 36)">
              <Figure pose="hanging" strokes={strokes} worry={strokes} />
            </g>
          </g>
        )}
        {isLost && <Ghost />}
        {freed && (
          <>
            <Confetti />
            <g transform="translate(246 60)">
              <g className="minado-cheer">
                <Figure pose="cheering" />
              </g>
            </g>
          </>
        )}
      </Scene>
    );
  },
);
