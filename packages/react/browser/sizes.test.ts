import { launchOptions } from '../../../.ci/chromium.js';
import { expect, test } from './host.js';

// Scrollbars take room on a desktop, and Playwright hides them unless told not to.
test.use({ launchOptions: { ...launchOptions, ignoreDefaultArgs: ['--hide-scrollbars'] } });

const EXPERT = { width: 30, height: 16, mines: 99 };
const cues = (page) =>
  page.locator('[data-clipped]').evaluateAll((all) => all.map((cue) => cue.dataset.clipped).sort());
const scrollBoard = (page, left, top) =>
  page.getByRole('grid').evaluate((grid, to) => grid.parentElement.scrollTo(...to), [left, top]);

for (const display of ['block', 'flex', 'grid']) {
  test(`expert in a 360 px ${display} container scrolls, with a cue on each clipped side`, async ({
    host,
    page,
  }) => {
    await host.style(`display: ${display}; width: 360px`);
    await host.show(EXPERT);
    expect((await host.root.boundingBox()).width).toBe(360);
    await expect.poll(() => cues(page)).toEqual(['right']);
    await scrollBoard(page, 60, 0);
    await expect.poll(() => cues(page)).toEqual(['left', 'right']);
    await expect(page.getByRole('grid').locator('..')).toHaveCSS(
      'overscroll-behavior-x',
      'contain',
    );
    await host.cell(29, 8).click();
    expect(await host.moves()).toEqual(['reveal 29,8']);
    await expect.poll(() => cues(page)).toEqual(['left']);
  });
}

test('a short container scrolls the board under its header', async ({ host, page }) => {
  await host.style('height: 200px');
  await host.show(EXPERT);
  expect((await host.root.boundingBox()).height).toBe(200);
  await expect.poll(() => cues(page)).toEqual(['bottom']);
});

test('fit follows the width and height of its container, up to the window', async ({
  host,
  page,
}) => {
  await host.show(EXPERT, { scale: 'fit' });
  for (const [css, cellSize] of [
    ['width: 360px', 11],
    ['width: 1000px', 32],
    ['width: 1000px; height: 319px', 16],
    ['display: flex; width: 560px; padding: 30px', 17],
    ['width: 3000px', 40],
  ]) {
    await host.style(css);
    await expect.poll(async () => (await host.cell(0, 0).boundingBox()).width).toBe(cellSize);
    await expect.poll(() => cues(page)).toEqual([]);
  }
});

for (const topology of ['square', 'hex']) {
  test(`a 1000×1000 ${topology} board renders a window, and keeps the focused cell`, async ({
    host,
    page,
  }) => {
    await host.show({ width: 1000, height: 1000, mines: 200_000, seed: 1, topology });
    await host.cell(3, 3).click();
    await scrollBoard(page, 8000, 8000);
    await expect(host.cell(500, 500)).toBeInViewport();
    await expect(host.cell(3, 3)).toBeFocused();
    expect(await page.locator('[data-state]').count()).toBeLessThan(2000);
    expect(await host.cell(500, 500).boundingBox()).toMatchObject({ x: 12, y: 55 });
    await expect(host.cell(500, 500)).toHaveAttribute('aria-colindex', '501');

    await page.keyboard.press('Control+End');
    await expect(host.cell(999, 999)).toBeInViewport();
    await expect(host.cell(999, 999)).toHaveCSS('outline-style', 'solid');
    await page.keyboard.press('f');
    await host.cell(970, 980).click({ button: 'right' });
    expect((await host.moves()).slice(1)).toEqual(['mark 999,999', 'mark 970,980']);
  });
}

test('one click clears a million cells', async ({ host }) => {
  await host.show({ width: 1000, height: 1000, mines: 1, seed: 1 });
  await host.cell(5, 5).click();
  await expect(host.root).toHaveAttribute('data-status', 'won');
  await expect(host.cell(39, 29)).toHaveAttribute('data-state', '0');
});

for (const [viewSize, width, height] of [
  [undefined, 660, 543],
  [{ width: 10, height: 5 }, 180, 143],
  [{ width: Infinity, height: Infinity }, 1280, 800],
]) {
  test(`a large board's view of ${viewSize?.width} columns makes the game ${width}×${height}`, async ({
    host,
  }) => {
    await host.show({ width: 100, height: 100 }, { viewSize });
    expect(await host.root.boundingBox()).toMatchObject({ width, height });
  });
}

test('fit shrinks and grows back in a container that hugs it', async ({ host, page }) => {
  await host.style('min-width: 0');
  await host.show(EXPERT, { scale: 'fit' });
  for (const width of [1000, 250, 1000]) {
    await page.addStyleTag({ content: `body { display: flex; width: ${width}px; }` });
    await expect.poll(async () => (await host.root.boundingBox()).width).toBe(width);
  }
});

test('a start cell far from the corner is in view, and is the tab stop after a restart', async ({
  host,
  page,
}) => {
  await host.show({ layout: Array(100).fill('*'.padEnd(100, '.')), start: { x: 90, y: 90 } });
  await expect(host.cell(90, 90)).toBeInViewport();
  await host.cell(85, 85).click({ button: 'right' });
  await page.keyboard.press('Control+Home');
  await page.evaluate(() => window.game.reveal(90, 90));
  await page.keyboard.press('F2');
  await expect(host.cell(90, 90)).toBeFocused();
  await expect(host.cell(90, 90)).toBeInViewport();
});
