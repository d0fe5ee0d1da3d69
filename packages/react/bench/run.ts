import { cpus } from 'node:os';
import { chromium } from '@playwright/test';
import { launchOptions } from '../../../.ci/chromium.js';
import { openProbe } from './probe.js';
import {
  median,
  NEAREST_PEER_WORK,
  OUR_PAGES,
  PEER_PAGES,
  type Scene,
  TARGETS,
  type Timings,
  type Work,
} from './scenes.js';
import { servePages } from './serve.js';

const RUNS = Number(process.env.RUNS ?? 5);
const SLOWDOWNS = (process.env.SLOWDOWNS ?? '1,4').split(',').map(Number);

const pages = await servePages();
// With the usual stack, the peer's recursive flood overflows and leaves nothing to compare with.
const args = [...launchOptions.args, '--js-flags=--stack-size=4000'];
const browser = await chromium.launch({ ...launchOptions, args });

/** Every scene once, each in a new page. */
async function runScenes(
  scenesByPage: Record<string, Scene[]>,
  slowdown: number,
): Promise<Timings> {
  const timings: Timings = {};
  for (const [page, scenes] of Object.entries(scenesByPage)) {
    for (const scene of scenes) {
      const probe = await openProbe(browser, pages.url + page, slowdown);
      Object.assign(timings, await scene(probe));
      await probe.close();
    }
  }
  return timings;
}

function report(ours: Timings[], peers: Timings[]): void {
  const medianOf = (runs: Timings[], work: Work): number =>
    median(runs.flatMap((run) => run[work] ?? []));
  const rows = (Object.keys(TARGETS) as Work[]).map((work) => {
    const against =
      work === 'Mount 1000×1000'
        ? medianOf(ours, 'Mount 100×100')
        : medianOf(peers, NEAREST_PEER_WORK[work] ?? work);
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
      ours.push(await runScenes(OUR_PAGES, slowdown));
      peers.push(await runScenes(PEER_PAGES, slowdown));
      process.stdout.write('.');
    }
    console.log();
    report(ours, peers);
  }
} finally {
  await browser.close();
  await pages.close();
}
