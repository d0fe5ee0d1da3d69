import type { ReactElement } from 'react';
import { color } from '../../ui/css.js';

const HEAD = 'M0 0a14 14 0 0 0 0 28 14 14 0 0 0 0-28';
const BODY = 'M0 31v26';
const HANGING = ['M-3 35l-15 17', 'M3 35l15 17', 'M-2 60l-10 23h-5', 'M2 60l10 23h5'];
const CHEERING = ['M-3 37l-14-5-7-15', 'M3 37l14-5 7-15', 'M-2 60l-10 23h-5', 'M2 60l10 23h5'];

const EYES = 'M-5 11v2M5 11v2';
const BROWS = 'M-9 8l5-2M9 8L4 6';
/** By the number of misses, from one to six. */
const FACES = [
  `${EYES}M-5 18q5 5 10 0`,
  `${EYES}M-4 19q4 2 8 0`,
  `${EYES}M-4 20h8`,
  `${EYES}${BROWS}M-4 21q4-3 8 0`,
  `${EYES}${BROWS}M0 18a2.5 3 0 0 0 0 6 2.5 3 0 0 0 0-6`,
  'M-8 9l5 5m0-5l-5 5M3 9l5 5m0-5l-5 5M-5 21q2.5-3 5 0t5 0',
];
const JOY = 'M-8 12q3-4 6 0M2 12q3-4 6 0M-6 17h12q-1 7-6 7t-6-7';

interface FigureProps {
  strokes: number;
  isCheering?: boolean;
}

/** The figure, with the top of its head at the origin. Each stroke draws itself as it appears. */
export function Figure({ strokes, isCheering }: FigureProps): ReactElement {
  const stroke = { className: isCheering ? undefined : 'minado-stroke', pathLength: 1 };
  const limbs = (isCheering ? CHEERING : HANGING).slice(0, Math.max(strokes - 2, 0));
  return (
    <g fill="none" stroke={color('line')} strokeWidth={4}>
      {limbs.map((limb) => (
        <path key={limb} d={limb} {...stroke} />
      ))}
      {strokes > 1 && <path d={BODY} stroke={color('shirt')} strokeWidth={11} {...stroke} />}
      {strokes > 0 && (
        <>
          <path d={HEAD} fill={color('face')} strokeWidth={2.5} {...stroke} />
          <path
            d={isCheering ? JOY : FACES[strokes - 1]}
            stroke={color('faceInk')}
            strokeWidth={1.8}
          />
        </>
      )}
    </g>
  );
}
