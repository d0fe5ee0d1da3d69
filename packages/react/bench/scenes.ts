import type { Probe } from './probe.js';

/** The highest ratio that meets each target. Rows with none give context. */
export const TARGETS = {
  'Mount expert': 0.3,
  'Mount expert a second time': null,
  'Mount one paragraph, no game': null,
  'First reveal on expert': 0.3,
  'Later reveal on expert': 0.3,
  'Press and later reveal': null,
  'Mount 100×100': 0.1,
  'Mount 100×100, filling the window': null,
  'Open 9,000 of 100×100': 0.05,
  'Open 9,000, filling the window': null,
  'Mount 1000×1000': 1.5,
};

export type Work = keyof typeof TARGETS;
export type Timings = Partial<Record<Work, number>>;
export type Scene = (probe: Probe) => Promise<Timings>;

/** Work that the peer does not do, and its nearest work. */
export const NEAREST_PEER_WORK: Partial<Record<Work, Work>> = {
  'Mount one paragraph, no game': 'Mount expert',
  'Mount 100×100, filling the window': 'Mount 100×100',
  'Open 9,000, filling the window': 'Open 9,000 of 100×100',
};

export function median(values: number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1] ?? Number.NaN;
}

function layoutOf(
  width: number,
  height: number,
  isMine: (x: number, y: number) => boolean,
): string[] {
  return Array.from({ length: height }, (_, y) =>
    Array.from({ length: width }, (_, x) => (isMine(x, y) ? '*' : '.')).join(''),
  );
}

const blank = (width: number, height: number): string[] => layoutOf(width, height, () => false);

const mount =
  (work: Work, layout: string[]): Scene =>
  async (probe) => ({ [work]: await probe.mount(layout) });

const mountExpertTwice: Scene = async (probe) => ({
  'Mount expert': await probe.mount(blank(30, 16)),
  'Mount expert a second time': await probe.mount(blank(30, 16)),
});

const revealOnExpert: Scene = async (probe) => {
  // Every safe cell touches a mine, so each click opens exactly one.
  await probe.mount(layoutOf(30, 16, (x, y) => (x + 2 * y) % 5 === 0));
  const first = await probe.click(2, 1);
  const later = [];
  for (const x of [4, 5, 6, 7, 9]) later.push(await probe.click(x, 1));
  return {
    'First reveal on expert': first.release,
    'Later reveal on expert': median(later.map(({ release }) => release)),
    'Press and later reveal': median(later.map(({ press, release }) => press + release)),
  };
};

const flood =
  (work: Work): Scene =>
  async (probe) => {
    // A wall of mines along row 90 leaves 9,000 cells above it.
    await probe.mount(layoutOf(100, 100, (_, y) => y === 90));
    return { [work]: (await probe.click(0, 0)).release };
  };

const SHARED_SCENES = [
  mountExpertTwice,
  revealOnExpert,
  mount('Mount 100×100', blank(100, 100)),
  flood('Open 9,000 of 100×100'),
];

export const PEER_PAGES = { 'peer.html': SHARED_SCENES };
export const OUR_PAGES = {
  'minado.html': [
    ...SHARED_SCENES,
    mount('Mount 1000×1000', blank(1000, 1000)),
    mount('Mount one paragraph, no game', []),
  ],
  'minado.html?fill': [
    mount('Mount 100×100, filling the window', blank(100, 100)),
    flood('Open 9,000, filling the window'),
  ],
};
