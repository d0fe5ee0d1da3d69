import { appendFileSync, cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { preview } from 'vite';
import { button, cell, choose, expect, game, link, test } from './site.js';

test('each page is one step away, has its own address, and Back leads home', async ({ page }) => {
  await page.goto('/');
  await cell(page, 0, 0).click({ button: 'right' });
  const names = ['Hangman', 'Mastermind', 'Ranking', 'Statistics', 'Help', 'Embed'];
  for (const name of names) {
    await link(page, name).click();
    await expect(page).toHaveTitle(`${name} · Minado`);
    await expect(page).toHaveURL(new RegExp(`#/${name.toLowerCase()}$`));
  }
  for (const _ of names) await page.goBack();
  await expect(cell(page, 0, 0)).toHaveAttribute('data-state', 'flag');
});

test("the first load's scripts weigh at most 140 kB", async ({ page }) => {
  const scripts = [];
  page.on(
    'response',
    (response) => response.url().endsWith('.js') && scripts.push(response.body()),
  );
  await page.goto('/', { waitUntil: 'networkidle' });
  await expect(cell(page, 8, 8)).toBeVisible();
  const bytes = (await Promise.all(scripts)).reduce((sum, body) => sum + gzipSync(body).length, 0);
  process.stdout.write(`The site loads ${bytes} bytes of script, gzipped.\n`);
  expect(bytes).toBeLessThan(140_000);
});

test('the Embed page shows what its options make, and copies the code', async ({
  page,
  context,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.goto('/#/embed');
  const code = page.getByLabel('Code');
  await page.getByLabel('level').selectOption('expert');
  await page.getByLabel('hints').check();
  await page.getByLabel('theme').selectOption('dark');
  await expect(page.getByRole('gridcell')).toHaveCount(480);
  await expect(code).toHaveValue(
    /<Minesweeper\s+level="expert"\s+theme="dark"\s+scale=\{1.5\}\s+hints\s+\/>/,
  );

  // Each part has choices of its own.
  await button(page, 'Mastermind').click();
  await page.getByRole('checkbox', { name: 'legend' }).uncheck();
  await button(page, 'Copy').click();
  await expect(page.getByText('Copied.')).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toContain(
    'return <Mastermind legend={false} />;',
  );
  await button(page, 'Complete Window').click();
  await expect(page.getByText('Copied.')).toBeHidden();
  await expect(code).toHaveValue(/<MinesweeperWindow storageKey="desk" \/>/);
  await cell(page, 4, 4).click();
  expect(await page.evaluate(() => Object.keys(localStorage).join())).not.toContain('desk');
});

test.describe('with its service worker', () => {
  test.use({ hasServiceWorker: true });

  test('under a sub-path, it plays offline after one visit, and takes a release with its game kept', async ({
    page,
    context,
  }) => {
    const root = mkdtempSync(join(tmpdir(), 'minado-static-'));
    const site = join(root, 'dist/games/minado');
    cpSync('dist', site, { recursive: true });
    const server = await preview({
      root,
      configFile: false,
      appType: 'mpa',
      preview: { host: '127.0.0.1', port: 0 },
    });
    try {
      await page.goto(`${server.resolvedUrls.local[0]}games/minado/`);
      await page.waitForFunction(() => navigator.serviceWorker.controller);
      const devtools = await context.newCDPSession(page);
      expect((await devtools.send('Page.getAppManifest')).errors).toEqual([]);

      await context.setOffline(true);
      await page.reload();
      await link(page, 'Hangman').click();
      await link(page, 'Play').click();
      await page.locator('[data-primary]').click();
      await expect(game(page)).toHaveAttribute('data-status', 'playing');
      await link(page, 'Minesweeper').click();
      await choose(page, 'Game', 'No Guessing');
      await cell(page, 4, 4).click();
      await expect(cell(page, 4, 4)).toHaveAttribute('data-state', '0');

      await context.setOffline(false);
      const [eager, late] = [await context.newPage(), await context.newPage()];
      for (const tab of [eager, late]) {
        await tab.goto(page.url(), { waitUntil: 'networkidle' });
      }
      appendFileSync(join(site, 'index.html'), '<meta name="release" content="next">');
      const worker = join(site, 'sw.js');
      writeFileSync(
        worker,
        readFileSync(worker, 'utf8').replace(/(?<="index.html",revision:")/, 'next'),
      );
      await page.evaluate(async () =>
        (await navigator.serviceWorker.ready).update().then(() => {}),
      );
      await button(late, 'Later').click();
      await expect(button(eager, 'Reload')).toBeVisible();
      await button(page, 'Reload').click();
      await expect(page.locator('meta[name="release"]')).toBeAttached();
      await expect(cell(page, 4, 4)).toHaveAttribute('data-state', '0');
      await button(eager, 'Reload').click();
      await expect(eager.locator('meta[name="release"]')).toBeAttached();
      await expect(late.locator('meta[name="release"]')).toHaveCount(0);
    } finally {
      await server.close();
      rmSync(root, { recursive: true });
    }
  });
});
