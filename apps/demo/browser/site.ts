import { createGame } from '@minado/core';
import { test as base, expect } from '@playwright/test';
import axe from 'axe-core';

export { expect };

/** Fails a test if the console was not silent. */
export const test = base.extend({
  hasServiceWorker: [false, { option: true }],
  hasFixedDeals: [true, { option: true }],
  // The browser itself reports a worker that a test's policy refuses.
  expectedComplaint: ["worker-src 'none'", { option: true }],
  page: async ({ page, hasFixedDeals, hasServiceWorker, expectedComplaint }, use) => {
    const complaints = [];
    page.on('pageerror', (error) => complaints.push(error.message));
    page.on('console', (message) => complaints.push(message.text()));
    // With a fixed Math.random, a test can deal the same board as the page.
    await page.context().addInitScript((isFixed) => {
      if (isFixed) Math.random = () => 0.25;
    }, hasFixedDeals);
    // Filling a service worker's cache would take each test longer than the test itself.
    if (!hasServiceWorker)
      await page.context().addInitScript(() => delete Navigator.prototype.serviceWorker);
    await use(page);
    expect(complaints.filter((text) => !text.match(expectedComplaint))).toEqual([]);
  },
});

export const cell = (page, x, y) => page.locator(`[data-x="${x}"][data-y="${y}"]`);
export const game = (page) => page.locator('[data-minado]:not([data-minado="window"])');
export const button = (page, name) => page.getByRole('button', { name, exact: true });

export const link = (page, name) => page.getByRole('link', { name, exact: true });

export async function choose(page, menu, item) {
  await page.getByRole('menuitem', { name: menu, exact: true }).click();
  await page.getByRole('menu').getByText(item).click();
}

/** Stands in for another tab taking this one's place, which a headless browser never does by itself. */
export const setHidden = (page, isHidden) =>
  page.evaluate(
    (value) => {
      Object.defineProperty(document, 'visibilityState', { value, configurable: true });
      document.dispatchEvent(new Event('visibilitychange', { bubbles: true }));
    },
    isHidden ? 'hidden' : 'visible',
  );

export const keptSave = (page, name) =>
  page.evaluate((key) => JSON.parse(localStorage.getItem(key)).data.save, `minado:${name}-game`);

export async function winBeginner(page, press = 'click') {
  const { random } = Math;
  Math.random = () => 0.25;
  const twin = createGame();
  Math.random = random;
  for (let i = 0; i < 81; i++) {
    const [x, y] = [i % 9, Math.floor(i / 9)];
    if (twin.cellAt(x, y) !== 'covered' || twin.layout()?.[y][x] === '*') continue;
    twin.reveal(x, y);
    await cell(page, x, y)[press]();
  }
  await expect(game(page)).toHaveAttribute('data-status', 'won');
}

/** Opens every safe cell, with the clicks that a screen reader sends, which are quick. */
export async function clearBoard(page, layout) {
  // A click soon after a real one would be taken for its echo.
  await page.waitForTimeout(800);
  await page.getByRole('gridcell').evaluateAll((cells, rows) => {
    for (const each of cells) if (rows[each.dataset.y][each.dataset.x] === '.') each.click();
  }, layout);
}

export async function axeViolations(page) {
  await page.evaluate(axe.source);
  return page.evaluate(async () =>
    (await window.axe.run()).violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
  );
}

/** Clicks something that downloads a file, and returns the file's path. */
export async function downloadFrom(control) {
  const [download] = await Promise.all([control.page().waitForEvent('download'), control.click()]);
  return download.path();
}

/** Does something that opens the file picker, and picks a file. */
export async function pick(page, open, file) {
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), open()]);
  await chooser.setFiles(file);
}

export async function expectNoBestTime(page) {
  await choose(page, 'Game', 'Best Times');
  await expect(page.getByRole('row', { name: /Beginner/ })).toContainText('No time yet');
  await button(page, 'OK').click();
}

/** Returns a function that says whether any script which the page has loaded holds a text. */
export function watchScripts(page) {
  const scripts = [];
  page.on('response', (response) => {
    if (response.url().endsWith('.js')) scripts.push(response.text().catch(() => ''));
  });
  return async (text) => (await Promise.all(scripts)).some((script) => script.includes(text));
}

/** Holds the requests to an address. The function that it returns lets them through, and waits for their effects. */
export async function hold(page, address) {
  let release = () => {};
  const released = new Promise((resolve) => (release = resolve));
  await page.route(address, (route) => released.then(() => route.continue()));
  return async () => {
    const answered = page.waitForResponse(address);
    release();
    await answered;
    // What must not happen has no event to wait for.
    await page.waitForTimeout(700);
  };
}
