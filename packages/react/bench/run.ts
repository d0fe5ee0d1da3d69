import { cpus } from 'node:os';
import { chromium } from '@playwright/test';
import { launchOptions } from '../../../.ci/chromium.js';
import { openProbe } from './probe.js';
import {
  effectFrames,
  HUGE_SCENE,
  median,
  type Scene,
  SHARED_SCENES,
  TARGETS,
  type Timings,
  type Work,
} from './scenes.js';
import { servePages } from './serve.js';

const RUNS = Number(process.env.RUNS ?? 9);
const SLOWDOWNS = (process.env.SLOWDOWNS ?? '1,4').split(',').map(Number);

const pages = await servePages();
// With the usual stack, the peer's recursive flood overflows and leaves nothing to compare with.
const args = [...launchOptions.args, '--js-flags=--stack-size=4000'];
const browser = await chromium.launch({ ...launchOptions, args });

async function runInFreshPage(scene: Scene, page: string, slowdown: number): Promise<Timings> {
  const probe = await openProbe(browser, pages.url + page, slowdown);
  const timings = await scene(probe);
  await probe.close();
  return timings;
}

function report(ours: Timings[], peers: Timings[]): void {
  const medianOf = (runs: Timings[], work: Work): number =>
    median(runs.flatMap((run) => run[work] ?? []));
  const rows = (Object.keys(TARGETS) as Work[]).map((work) => {
    const against =
      work === 'First mount, 1000×1000'
        ? medianOf(ours, 'First mount, 100×100')
        : medianOf(peers, work);
    const [ms, target] = [medianOf(ours, work), TARGETS[work]];
    const ratio = ms / against;
    const verdict = ratio <= target ? 'met' : 'MISSED';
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

async function reportEffects(slowdown: number): Promise<void> {
  const gaps: number[] = [];
  for (let run = 0; run < RUNS; run++) {
    const probe = await openProbe(browser, `${pages.url}minado.html#effects`, slowdown);
    gaps.push(...(await effectFrames(probe)));
    await probe.close();
  }
  const rate = (1000 * gaps.length) / gaps.reduce((sum, gap) => sum + gap, 0);
  console.log(
    `An expert opening with effects: ${rate.toFixed(1)} frames a second over ${gaps.length} frames, and ${Math.max(...gaps).toFixed(0)} ms at most between two. The target is 60.`,
  );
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
      // In turn, so that a busy spell of the machine falls on both.
      for (const scene of SHARED_SCENES) {
        ours.push(await runInFreshPage(scene, 'minado.html', slowdown));
        peers.push(await runInFreshPage(scene, 'peer.html', slowdown));
      }
      ours.push(await runInFreshPage(HUGE_SCENE, 'minado.html', slowdown));
      process.stdout.write('.');
    }
    console.log();
    report(ours, peers);
    await reportEffects(slowdown);
  }
} finally {
  await browser.close();
  await pages.close();
}
