import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { solveOnPage } from '../solve.js';
import { axeViolations, open, show, test } from './harness.js';

const docs = (name) => ({ id: `${name}--docs`, type: 'docs' });
const cellAt = (page, x, y) => page.locator(`[role=gridcell][data-x="${x}"][data-y="${y}"]`);

test("a reader plays, uses the toolbar and corrects a control, in Storybook's own interface", async ({
  page,
}) => {
  const canvas = page.frameLocator('#storybook-preview-iframe');
  await page.goto('./');
  await cellAt(canvas, 4, 4).click({ timeout: 30_000 });
  await expect(cellAt(canvas, 4, 4)).toHaveAttribute('data-state', /\d/);
  await expect(page).toHaveTitle(/^Introduction.*Minado$/);
  expect(await (await page.request.get('favicon.svg')).text()).toContain('<title>Minesweeper');

  await page.getByRole('button', { name: /^Language/ }).click();
  await page.getByRole('option', { name: 'Português' }).click();
  await expect(canvas.locator('[data-minado=window]')).toHaveAttribute('lang', 'pt-BR');

  await canvas.getByRole('link', { name: /^Minesweeper/ }).click();
  const width = canvas.getByRole('row', { name: /^width/ });
  await expect(width.getByRole('cell').nth(1)).toContainText('from 1 to 1000', { timeout: 30_000 });
  await expect(width.getByRole('cell').nth(2)).toHaveText('9');
  await width.getByText('Set number').click();
  const first = canvas.locator('.sb-anchor').first();
  await expect(first.getByRole('alert')).toContainText('width must be');
  await width.getByRole('spinbutton').fill('12');
  await expect(cellAt(first, 11, 0)).toBeVisible();
  await first.getByText('Show code').click();
  await expect(first.locator('pre')).toContainText(/(?=.*width=\{12\})(?=.*locale="pt-BR")/s);
});

test('the playground writes the theme that it shows, and the hooks page uses every hook', async ({
  page,
}) => {
  await open(page, 'theme-playground--docs');
  await page.getByLabel('dark', { exact: true }).check();
  await page.getByLabel('Covered cell').fill('#008080');
  await expect(page.locator('[data-minado=minesweeper]')).toHaveCSS('--mn-covered', '#008080');
  await expect(page.locator('pre.prismjs')).toContainText("{ base: 'dark', covered: '#008080' }");
  expect(await axeViolations(page, 'fieldset')).toEqual([]);

  await show(page, docs('hooks'));
  const text = await page.locator('.sbdocs-content').textContent();
  const hooks = Object.values(JSON.parse(readFileSync('package.json', 'utf8')).exports).flatMap(
    (entry) => readFileSync(entry, 'utf8').match(/\buse[A-Z]\w+(?=[ ,])/g) ?? [],
  );
  expect(hooks).toContain('useCell');
  expect(hooks.filter((name) => !text.includes(`${name}(`))).toEqual([]);
});

test('the recipes do their jobs', async ({ page }) => {
  await open(page, 'recipes-a-desktop-with-two-windows--docs');
  const [mine, yours] = ['My game', 'Your game'].map((name) =>
    page.getByRole('group', { name, exact: true }),
  );
  const bar = yours.locator('[data-part="title-bar"]');
  await bar.hover();
  const before = await bar.boundingBox();
  await page.mouse.down();
  await page.mouse.move(before.x + before.width / 2 + 150, before.y + before.height / 2);
  await page.mouse.up();
  expect((await bar.boundingBox()).x).toBeCloseTo(before.x + 150, -1);
  await yours.getByRole('menuitem', { name: 'Help' }).click();
  await page.getByRole('menuitem', { name: 'About…' }).click();
  await expect(yours.getByRole('dialog')).toBeVisible();
  await cellAt(mine, 0, 0).click();
  await expect(bar.first()).toHaveAttribute('data-inactive');
  await expect(yours.getByRole('dialog')).toBeVisible();
  await mine.getByRole('button', { name: 'Minimize' }).click();
  await expect(mine).toHaveCount(0);
  await page.getByRole('button', { name: 'My game', exact: true }).click();
  await expect(cellAt(mine, 0, 0)).toHaveAttribute('data-state', /\d/);

  await show(page, docs('recipes-a-branded-page'));
  const game = page.locator('[data-minado=minesweeper]');
  await expect(game).toHaveCSS('background-color', 'rgb(246, 241, 227)');
  await page.getByLabel('Colours').selectOption('Dark');
  await expect(game).toHaveCSS('background-color', 'rgb(23, 33, 26)');

  await show(page, docs('recipes-a-tutorial'));
  for (const x of [0, 2, 4]) await cellAt(page, x, 0).click();
  await expect(page.locator('article')).toContainText('Well done');

  await show(page, docs('recipes-a-prize-from-your-server'));
  await solveOnPage(page);
  await expect(page.locator('.sb-story')).toContainText(/Your coupon is \w{8}/);
});
