import { cpus } from 'node:os';
import { chromium } from '@playwright/test';
import { launchOptions } from '../../../.ci/chromium.js';
import { openProbe, type Probe } from './probe.js';
import { servePages } from './serve.js';

const RUNS = Number(process.env.RUNS ?? 7);
const SLOWDOWNS = (process.env.SLOWDOWNS ?? '1,4').split(',').map(Number);

const TARGETS = {
  'Mount expert': 0.3,
  'First reveal on expert': 0.3,
  'Later reveal on expert': 0.3,
  'Press and later reveal': null,
  'Mount 100×100': 0.1,
  'Open 9,000 of 100×100': 0.05,
  'Mount 1000×1000': 1.5,
};

type Work = keyof typeof TARGETS;
type Timings = Partial<Record<Work, number>>;

function layoutOf(
  width: number,
  height: number,
  isMine: (x: number, y: number) => boolean,
): string[] {
  return Array.from({ length: height }, (_, y) =>
    Array.from({ length: width }, (_, x) => (isMine(x, y) ? '*' : '.')).join(''),
  );
}

function median(values: number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1] ?? Number.NaN;
}

const SCENES = {
  mountExpert: async (probe) => ({
    'Mount expert': await probe.mount(layoutOf(30, 16, () => false)),
  }),
  async revealExpert(probe) {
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
  },
  mountLarge: async (probe) => ({
    'Mount 100×100': await probe.mount(layoutOf(100, 100, () => false)),
  }),
  async flood(probe) {
    // A wall of mines along row 90 leaves 9,000 cells above it.
    await probe.mount(layoutOf(100, 100, (_, y) => y === 90));
    return { 'Open 9,000 of 100×100': (await probe.click(0, 0)).release };
  },
  mountHuge: async (probe) => ({
    'Mount 1000×1000': await probe.mount(layoutOf(1000, 1000, () => false)),
  }),
} satisfies Record<string, (probe: Probe) => Promise<Timings>>;

const pages = await servePages();
// With the usual stack, the peer's recursive flood overflows and leaves nothing to compare with.
const args = [...launchOptions.args, '--js-flags=--stack-size=4000'];
const browser = await chromium.launch({ ...launchOptions, args });

/** Every scene once, each in a new page. */
async function runScenes(contender: 'minado' | 'peer', slowdown: number): Promise<Timings> {
  const timings: Timings = {};
  for (const scene of Object.values(SCENES)) {
    if (contender === 'peer' && scene === SCENES.mountHuge) continue;
    const probe = await openProbe(browser, `${pages.url}${contender}.html`, slowdown);
    Object.assign(timings, await scene(probe));
    await probe.close();
  }
  return timings;
}

function report(ours: Timings[], peers: Timings[]): void {
  const medianOf = (runs: Timings[], work: Work): number =>
    median(runs.flatMap((run) => run[work] ?? []));
  const rows = (Object.keys(TARGETS) as Work[]).map((work) => {
    const against =
      work === 'Mount 1000×1000' ? medianOf(ours, 'Mount 100×100') : medianOf(peers, work);
    const [ms, target] = [medianOf(ours, work), TARGETS[work]];
    const ratio = ms / against;
    const verdict = target === null ? '' : ratio <= target ? 'met' : 'MISSED';
    const round = (value: number): number => Number(value.toPrecision(3));
    return {
      work,
      'ours ms': round(ms),
      'against ms': round(against),
      ratio: round(ratio),
      target,
      verdict,
    };
  });
  console.table(rows);
}

try {
  console.log(
    `Components: median of ${RUNS} runs, Chromium ${browser.version()}, ${cpus()[0]?.model}`,
  );
  console.log('Against react-minesweeper, except 1000×1000, which is against our own 100×100.');
  for (const slowdown of SLOWDOWNS) {
    const [ours, peers]: [Timings[], Timings[]] = [[], []];
    process.stdout.write(`CPU slowed ${slowdown}× `);
    for (let run = 0; run < RUNS; run++) {
      ours.push(await runScenes('minado', slowdown));
      peers.push(await runScenes('peer', slowdown));
      process.stdout.write('.');
    }
    console.log();
    report(ours, peers);
  }
} finally {
  await browser.close();
  await pages.close();
}
