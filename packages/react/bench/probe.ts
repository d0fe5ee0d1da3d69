import type { Browser } from '@playwright/test';

/** A freshly loaded page, and ways to time its main thread. */
export interface Probe {
  /** Each action returns the main thread's busy milliseconds, up to the end of its paint. */
  mount(layout: readonly string[]): Promise<number>;
  click(x: number, y: number): Promise<{ press: number; release: number }>;
  /** Clicks a cell, and returns the milliseconds between the frames of the effect that follows. */
  framesOfClick(x: number, y: number): Promise<number[]>;
  close(): Promise<void>;
}

export async function openProbe(browser: Browser, url: string, slowdown: number): Promise<Probe> {
  const page = await browser.newPage({ viewport: { width: 1280, height: 800 } });
  const session = await page.context().newCDPSession(page);
  const errors: Error[] = [];
  page.on('pageerror', (error) => errors.push(error));
  await page.goto(url);
  // The thread's own CPU time, which other processes on a small machine do not inflate.
  await session.send('Performance.enable', { timeDomain: 'threadTicks' });
  await session.send('Emulation.setCPUThrottlingRate', { rate: slowdown });

  // Playwright's own `evaluate` would add its scripts' time to the page's.
  async function evaluate<T>(expression: string): Promise<T> {
    const answer = await session.send('Runtime.evaluate', {
      expression,
      awaitPromise: true,
      returnByValue: true,
    });
    if (answer.exceptionDetails) throw new Error(answer.exceptionDetails.exception?.description);
    return answer.result.value;
  }

  async function busyMs(): Promise<number> {
    await evaluate('painted()');
    const { metrics } = await session.send('Performance.getMetrics');
    const read = (name: string): number =>
      metrics.find((metric) => metric.name === name)?.value ?? Number.NaN;
    return read('TaskDuration') * 1000;
  }

  async function time(action: () => Promise<unknown>): Promise<number> {
    await busyMs();
    const idle = await busyMs();
    const before = await busyMs();
    await action();
    // Waiting for a paint has a cost of its own, which belongs to neither contender.
    const spent = (await busyMs()) - before - (before - idle);
    if (errors[0]) throw errors[0];
    return spent;
  }

  return {
    async mount(layout) {
      await evaluate(`prepare(${JSON.stringify(layout)})`);
      return time(() => evaluate('setTimeout(mount)'));
    },
    async click(x, y) {
      const point = await evaluate<{ x: number; y: number }>(`centreOf(${x}, ${y})`);
      const send = (type: 'mousePressed' | 'mouseReleased'): Promise<unknown> =>
        session.send('Input.dispatchMouseEvent', { type, ...point, button: 'left', clickCount: 1 });
      const openBefore = await evaluate<number>('openCells()');
      await session.send('Input.dispatchMouseEvent', { type: 'mouseMoved', ...point });
      const press = await time(() => send('mousePressed'));
      const release = await time(() => send('mouseReleased'));
      if ((await evaluate<number>('openCells()')) <= openBefore)
        throw new Error('The click opened nothing.');
      return { press, release };
    },
    async framesOfClick(x, y) {
      await page.locator('canvas').waitFor({ state: 'attached' });
      const point = await evaluate<{ x: number; y: number }>(`centreOf(${x}, ${y})`);
      const frames = evaluate<number[]>('framesOfEffect()');
      await page.mouse.click(point.x, point.y);
      return frames;
    },
    close: () => page.close(),
  };
}
