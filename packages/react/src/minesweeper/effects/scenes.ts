// Each effect is a function of the time since its move. All lengths are in cells.
import type { Point } from '@minado/core';

/** The theme's colours, as the browser has computed them. */
export interface Inks {
  covered: string;
  light: string;
  shadow: string;
  danger: string;
  face: string;
  confetti: string[];
  isPixelArt: boolean;
}

/** The part of the board that is in view. */
export interface Area extends Point {
  width: number;
  height: number;
}

/** Draws one frame, and says whether there are more. */
export type Scene = (pen: CanvasRenderingContext2D, milliseconds: number) => boolean;

const TURN = 2 * Math.PI;
const easeOut = (share: number): number => 1 - (1 - share) ** 3;

const RIPPLE_MS_PER_CELL = 22;
/** A player is already looking for the next move, so no number stays hidden for longer. */
const LONGEST_RIPPLE_MS = 320;
const SHRINK_MS = 140;
const BEVEL = 2 / 16;

/** The tiles that a move has taken away shrink to nothing, the nearest first. */
export function ripple(from: Point, cells: readonly Point[], inks: Inks): Scene {
  const distances = cells.map(({ x, y }) => Math.hypot(x - from.x, y - from.y));
  const farthest = distances.reduce((a, b) => Math.max(a, b), 1);
  const pace = Math.min(RIPPLE_MS_PER_CELL, LONGEST_RIPPLE_MS / farthest);
  // Each layer is a square, by its colour and how far its two corners are set in.
  const layers: [string, number, number][] = inks.isPixelArt
    ? [
        [inks.shadow, 0, 0],
        [inks.light, 0, BEVEL],
        [inks.covered, BEVEL, BEVEL],
      ]
    : [[inks.covered, 1 / 32, 1 / 32]];
  return (pen, milliseconds) => {
    for (const [ink, start, end] of layers) {
      pen.fillStyle = ink;
      cells.forEach(({ x, y }, i) => {
        const side = Math.min(1, 1 - (milliseconds - (distances[i] ?? 0) * pace) / SHRINK_MS);
        const [offset, size] = [(1 - side) / 2 + start * side, (1 - start - end) * side];
        if (side > 0) pen.fillRect(x + offset, y + offset, size, size);
      });
    }
    return milliseconds < farthest * pace + SHRINK_MS;
  };
}

const BLAST_MS = 650;
const BLAST_REACH = 4;
const SHARDS = 28;

/** A fireball, a shock wave and shards. */
export function blast({ x, y }: Point, inks: Inks): Scene {
  const shards = Array.from({ length: SHARDS }, (_, i) => ({
    angle: (TURN * (i + Math.random())) / SHARDS,
    reach: BLAST_REACH * (0.35 + 0.65 * Math.random()),
    ink: [inks.danger, inks.face, inks.shadow][i % 3] ?? inks.danger,
  }));
  return (pen, milliseconds) => {
    const share = Math.min(1, milliseconds / BLAST_MS);
    const spread = easeOut(share);
    const circle = (radius: number): void => {
      pen.beginPath();
      pen.arc(x + 0.5, y + 0.5, radius, 0, TURN);
    };
    pen.globalAlpha = (1 - share) ** 2;
    pen.fillStyle = inks.face;
    circle(0.4 + 1.4 * spread);
    pen.fill();
    pen.globalAlpha = 1 - share;
    pen.strokeStyle = inks.danger;
    pen.lineWidth = 0.05 + 0.45 * (1 - spread);
    circle(BLAST_REACH * spread);
    pen.stroke();
    for (const { angle, reach, ink } of shards) {
      const [across, down] = [Math.cos(angle), Math.sin(angle)];
      pen.fillStyle = ink;
      pen.fillRect(
        x + 0.4 + across * reach * spread,
        y + 0.4 + down * reach * spread + share ** 2,
        0.25,
        0.25,
      );
    }
    return share < 1;
  };
}

const CELEBRATION_MS = 2200;
const FADE_MS = 400;
const MOST_CONFETTI = 160;

/** Confetti is thrown up from the foot of the view, and flutters down. */
export function celebration(area: Area, inks: Inks): Scene {
  const count = Math.min(MOST_CONFETTI, 40 + (area.width * area.height) / 3);
  const pieces = Array.from({ length: count }, (_, i) => ({
    across: Math.random(),
    height: 0.45 + 0.55 * Math.random(),
    spin: TURN * (1 + 3 * Math.random()),
    ink: inks.confetti[i % inks.confetti.length] ?? inks.face,
  }));
  return (pen, milliseconds) => {
    const share = Math.min(1, milliseconds / CELEBRATION_MS);
    const thrown = easeOut(Math.min(1, 3.5 * share));
    pen.globalAlpha = Math.max(0, Math.min(1, (CELEBRATION_MS - milliseconds) / FADE_MS));
    for (const { across, height, spin, ink } of pieces) {
      const x =
        area.x + area.width * (0.5 + (across - 0.5) * thrown) + 0.3 * Math.sin(spin * share);
      const y = area.y + area.height * (1 - height * thrown + 0.7 * share ** 2);
      const width = 0.1 + 0.3 * Math.abs(Math.cos(spin * share));
      pen.fillStyle = ink;
      pen.fillRect(x - width / 2, y, width, 0.3);
    }
    return share < 1;
  };
}
