import type { ReactElement } from 'react';
import { color } from '../../ui/css.js';
import { TILES } from '../palette.js';

const CONFETTI = 28;
const GHOST = 'M-13 16V0a13 13 0 0 1 26 0v16l-6.5-5L0 16l-6.5-5z';

const CONFETTI_KINDS = 7;

/** Each piece's delay and angle. As style attributes, a content security policy would refuse them. */
export const CONFETTI_RULES = Array.from(
  { length: CONFETTI_KINDS },
  (_, kind) =>
    `.minado-confetti:nth-of-type(${CONFETTI_KINDS}n + ${kind}) { animation-delay: ${kind * 60}ms; rotate: ${(kind * 47) % 180}deg; }`,
).join('');

/** Scattered by arithmetic, since a server and a browser must draw the same. */
export function Confetti(): ReactElement {
  const colors = [color('shirt'), ...TILES];
  const pieces = Array.from({ length: CONFETTI }, (_, i) => ({
    x: 8 + ((i * 137) % 344),
    y: 6 + ((i * 53) % 112),
    fill: colors[i % colors.length],
  }));
  return (
    <>
      {pieces.map((piece) => (
        <rect key={piece.x} className="minado-confetti" width={8} height={4} {...piece} />
      ))}
    </>
  );
}

/** A small, friendly ghost that floats off when the match is lost. */
export function Ghost(): ReactElement {
  return (
    <g transform="translate(250 52)">
      <g className="minado-ghost" stroke={color('ghostLine')} strokeWidth={1.8}>
        <path d={GHOST} fill={color('ghost')} />
        <path d="M-5-2v2M5-2v2M-3 5q3 3 6 0" fill="none" />
        <ellipse cy={-20} rx={9} ry={3} fill="none" stroke={TILES[0]} strokeWidth={2.5} />
      </g>
    </g>
  );
}
