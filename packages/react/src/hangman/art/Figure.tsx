import type { ReactElement } from 'react';
import { color } from '../../ui/css.js';

/** The head, the body and four limbs. */
export const STROKES = 6;

const HEAD = 'M0 0a14 14 0 0 0 0 28 14 14 0 0 0 0-28';
const BODY = 'M0 31v26';
const LEGS = ['M-2 60l-10 23h-5', 'M2 60l10 23h5'];
const HOLDING_ARM = 'M-3 36l-14-7-2-19';

const EYES = 'M-5 11v2M5 11v2';
const BROWS = 'M-9 8l5-2M9 8L4 6';
/** From the least worried to the most. */
const FACES = [
  `${EYES}M-5 18q5 5 10 0`,
  `${EYES}M-4 19q4 2 8 0`,
  `${EYES}M-4 20h8`,
  `${EYES}${BROWS}M-4 21q4-3 8 0`,
  `${EYES}${BROWS}M0 18a2.5 3 0 0 0 0 6 2.5 3 0 0 0 0-6`,
  'M-8 9l5 5m0-5l-5 5M3 9l5 5m0-5l-5 5M-5 21q2.5-3 5 0t5 0',
];
const JOY = 'M-8 12q3-4 6 0M2 12q3-4 6 0M-6 17h12q-1 7-6 7t-6-7';

const POSES = {
  hanging: { limbs: ['M-3 35l-15 17', 'M3 35l15 17', ...LEGS], face: null },
  cheering: { limbs: ['M-3 37l-14-5-7-15', 'M3 37l14-5 7-15', ...LEGS], face: JOY },
  floating: {
    limbs: [HOLDING_ARM, 'M3 36l15 12', 'M-2 60l-4 22-5 2', 'M2 60l9 11-3 12 5 3'],
    face: null,
  },
  soaring: {
    limbs: [HOLDING_ARM, 'M3 37l14-5 7-15', 'M-2 60l-13 19-5-2', 'M2 60l15 8 6 12'],
    face: JOY,
  },
  // A shrug.
  landed: {
    limbs: ['M-3 37l-12 10-9-7', 'M3 37l12 10 9-7', ...LEGS],
    face: `${EYES}${BROWS}M-4 21l8-2`,
  },
};

interface FigureProps {
  pose: keyof typeof POSES;
  /** Without it the figure is whole, and does not draw itself. */
  strokes?: number;
  /** From 1 to 6, for a pose that has no face of its own. */
  worry?: number;
}

/** The figure, with the top of its head at the origin. Each stroke draws itself as it appears. */
export function Figure({ pose, strokes, worry = 1 }: FigureProps): ReactElement {
  const drawn = strokes ?? STROKES;
  const stroke = { className: strokes === undefined ? undefined : 'minado-stroke', pathLength: 1 };
  const { limbs, face } = POSES[pose];
  return (
    <g fill="none" stroke={color('line')} strokeWidth={4}>
      {limbs.slice(0, Math.max(drawn - 2, 0)).map((limb) => (
        <path key={limb} d={limb} {...stroke} />
      ))}
      {drawn > 1 && <path d={BODY} stroke={color('shirt')} strokeWidth={11} {...stroke} />}
      {drawn > 0 && (
        <>
          <path d={HEAD} fill={color('face')} strokeWidth={2.5} {...stroke} />
          <path d={face ?? FACES[worry - 1]} stroke={color('faceInk')} strokeWidth={1.8} />
        </>
      )}
    </g>
  );
}
