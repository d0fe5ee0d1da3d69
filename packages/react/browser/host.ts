import { test as base, expect } from '@playwright/test';
import { PNG } from 'pngjs';

export { expect };

export const ROOT = '[data-minado="minesweeper"]';
export const cellIn = (scope, x, y) => scope.locator(`[data-x="${x}"][data-y="${y}"]`);

/** A screenshot's pixels, read as `#rrggbb`. */
export async function pixelsOf(locator) {
  const { width, height, data } = PNG.sync.read(await locator.screenshot());
  const at = (x, y) => `#${data.toString('hex', (y * width + x) * 4, (y * width + x) * 4 + 3)}`;
  const all = Array.from({ length: width * height }, (_, i) =>
    at(i % width, Math.floor(i / width)),
  );
  return { width, height, at, all };
}

function hostOn(page) {
  const cell = (x, y) => cellIn(page, x, y);
  const centreOf = async (x, y) => {
    const box = await cell(x, y).boundingBox();
    return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
  };
  return {
    root: page.locator(ROOT),
    face: page.locator('[data-face]'),
    sunk: page.locator('[role="gridcell"][data-pressed]'),
    cell,
    centreOf,
    /** Mounts a game. A string is a layout, as rows joined by `/`. */
    async show(options, props = {}) {
      const resolved = typeof options === 'string' ? { layout: options.split('/') } : options;
      await page.evaluate((spec) => void window.mount(spec), { options: resolved, props });
    },
    /** Sets the container's inline style. */
    style: (css) =>
      page.evaluate((css) => document.getElementById('host').setAttribute('style', css), css),
    async hover(x, y) {
      const point = await centreOf(x, y);
      await page.mouse.move(point.x, point.y);
    },
    moves: () =>
      page.evaluate(() => window.game.moves().map(({ type, x, y }) => `${type} ${x},${y}`)),
  };
}

/** Gives each test a blank host page, and fails it if the console was not silent. */
export const test = base.extend({
  host: async ({ page }, use) => {
    const complaints = [];
    page.on('pageerror', (error) => complaints.push(error.message));
    page.on('console', (message) => {
      if (['error', 'warning'].includes(message.type())) complaints.push(message.text());
    });
    await page.goto('/');
    await page.waitForFunction(() => window.mount);
    await use(hostOn(page));
    expect(complaints).toEqual([]);
  },
});
