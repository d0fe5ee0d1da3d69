import { createGame, type GameOptions } from '@minado/core';
import type { Probe } from './probe.js';

/** The highest ratio that meets each target. */
export const TARGETS = {
  'First mount, expert': 0.75,
  'Second mount': 0.45,
  'Reveal that opens an area, expert': 0.7,
  'First mount, 100×100': 0.1,
  'Reveal, 100×100 with 500 mines': 0.05,
  'First mount, 1000×1000': 1.5,
};

export type Work = keyof typeof TARGETS;
export type Timings = Partial<Record<Work, number>>;
export type Scene = (probe: Probe) => Promise<Timings>;

export function median(values: number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1] ?? Number.NaN;
}

const blank = (width: number, height: number): string[] => Array(height).fill('.'.repeat(width));

const mount =
  (work: Work, layout: string[]): Scene =>
  async (probe) => ({ [work]: await probe.mount(layout) });

const mountExpertTwice: Scene = async (probe) => ({
  'First mount, expert': await probe.mount(blank(30, 16)),
  'Second mount': await probe.mount(blank(30, 16)),
});

/** A first click on a seeded board, dealt so that it opens an area. */
function reveal(work: Work, options: GameOptions): Scene {
  const game = createGame({ ...options, seed: 'bench', firstClick: 'opening' });
  game.reveal(8, 8);
  return async (probe) => {
    await probe.mount(game.layout() ?? []);
    return { [work]: (await probe.click(8, 8)).release };
  };
}

export const SHARED_SCENES = [
  mountExpertTwice,
  reveal('Reveal that opens an area, expert', { level: 'expert' }),
  mount('First mount, 100×100', blank(100, 100)),
  reveal('Reveal, 100×100 with 500 mines', { width: 100, height: 100, mines: 500 }),
];

/** The peer cannot do this one. */
export const HUGE_SCENE = mount('First mount, 1000×1000', blank(1000, 1000));

/** The gaps between the frames of an expert opening with effects. */
export async function effectFrames(probe: Probe): Promise<number[]> {
  const game = createGame({ level: 'expert', seed: 'bench', firstClick: 'opening' });
  game.reveal(8, 8);
  await probe.mount(game.layout() ?? []);
  return probe.framesOfClick(8, 8);
}
