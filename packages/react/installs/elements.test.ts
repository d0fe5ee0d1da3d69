import { writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { createReferee, memoryStore } from '@minado/core/referee';
import { expect } from '@playwright/test';
import { preview } from 'vite';
import { TARBALLS, test } from './hostApp.js';

const SIZE_BUDGET = 60_000;
const SCRIPT =
  '<!doctype html><meta charset="utf-8"><link rel="icon" href="data:,"><script type="module" src="minado.js"></script>';

test('in a bare HTML file, the custom elements play, follow their attributes and send events', async ({
  page,
  app,
}) => {
  await app.run('tar', '-xzf', TARBALLS[1]);
  const root = join(app.folder, 'package');
  writeFileSync(
    join(root, 'dist/one.html'),
    `${SCRIPT}<minado-minesweeper layout="*.. ..." theme="auto" scale="2" hints></minado-minesweeper>
    <script>document.querySelector('minado-minesweeper').labels = { board: 'Early' }</script>`,
  );
  writeFileSync(
    join(root, 'dist/all.html'),
    `${SCRIPT}<minado-hangman secret="owl" locale="pt"></minado-hangman><minado-mastermind code="1234" storage-key="kept"></minado-mastermind>`,
  );
  const server = await preview({
    root,
    configFile: false,
    preview: { host: '127.0.0.1', port: 0 },
  });
  try {
    const scripts = [];
    const weigh = (response) => response.url().endsWith('.js') && scripts.push(response.body());
    page.on('response', weigh);
    await page.addInitScript(() => {
      window.heard = [];
      for (const type of ['minado-start', 'minado-move', 'minado-end'])
        addEventListener(type, ({ detail }) =>
          window.heard.push(`${type} ${(detail.state ?? detail.result).status}`),
        );
    });
    await page.goto(`${server.resolvedUrls.local[0]}one.html`);
    const cell = (x, y) => page.locator(`[data-x="${x}"][data-y="${y}"]`);
    await cell(2, 0).click();
    expect(await cell(2, 0).boundingBox()).toMatchObject({ width: 32, height: 32 });
    page.off('response', weigh);
    const bytes = (await Promise.all(scripts)).reduce(
      (sum, body) => sum + gzipSync(body).length,
      0,
    );
    console.log(`<minado-minesweeper> loads ${bytes} bytes gzipped, of ${SIZE_BUDGET} allowed.`);
    expect([scripts.length, bytes <= SIZE_BUDGET]).toEqual([1, true]);

    await expect(page.getByRole('grid')).toHaveAccessibleName('Early');
    await page.locator('minado-minesweeper').evaluate((game) => document.body.append(game));
    await page.getByRole('button', { name: 'Hint' }).click();
    await expect(page.getByRole('alert')).toContainText('50% safe');
    await cell(0, 1).click();
    expect(await page.evaluate(() => window.heard)).toEqual([
      'minado-start playing',
      'minado-move playing',
      'minado-move playing',
      'minado-move won',
      'minado-end won',
    ]);

    const element = page.locator('minado-minesweeper');
    await element.evaluate((game) => {
      for (const name of ['layout', 'hints']) game.removeAttribute(name);
      game.setAttribute('level', 'heroic');
    });
    await expect(page.getByRole('alert')).toContainText('level must be one of');
    await element.evaluate((game) =>
      Object.assign(game, { level: 'expert', labels: { newGame: 'Again' } }),
    );
    await expect(page.getByRole('gridcell')).toHaveCount(480);
    await expect(page.getByRole('button')).toHaveAccessibleName('Again');

    await element.evaluate((game) => Object.assign(game, { level: undefined, flagSwitch: true }));
    await expect(page.getByRole('gridcell')).toHaveCount(81);
    await expect(page.getByRole('button', { name: 'Flag mode' })).toBeVisible();

    await element.evaluate((game) => {
      const board = { width: 2, height: 1, mines: 1, minesLeft: 1, topology: 'square' };
      const state = { ...board, status: 'playing', level: 'custom', start: null, error: null };
      game.game = {
        getState: () => state,
        subscribe: () => () => {},
        cellAt: (x) => (x ? 'covered' : 1),
        neighbours: () => [],
        elapsed: () => 0,
        play: (move) => window.heard.push(move),
      };
    });
    await expect(cell(0, 0)).toHaveAttribute('data-state', '1');
    await cell(1, 0).click();
    expect(await page.evaluate(() => window.heard.at(-1))).toEqual({ type: 'reveal', x: 1, y: 0 });

    const vue = createRequire(import.meta.url).resolve('vue/dist/vue.global.prod.js');
    await page.addScriptTag({ path: vue });
    await page.evaluate(() => {
      const app = window.Vue.createApp({
        data: () => ({ rows: ['*.'], status: 'waiting' }),
        template:
          '<minado-minesweeper :layout="rows" hints @minado-end="status = $event.detail.result.status" /><output>{{ status }}</output>',
      });
      app.config.compilerOptions.isCustomElement = (tag) => tag.startsWith('minado-');
      app.mount(document.body);
    });
    await expect(page.getByRole('button', { name: 'Hint' })).toBeVisible();
    await cell(1, 0).click();
    await expect(page.locator('output')).toHaveText('won');

    const referee = createReferee({
      store: memoryStore(),
      begin: (_request, layout) => ({ game: 'minesweeper', options: { layout } }),
      onEnd: () => ({ coupon: 'A1' }),
    });
    await page.route('**/referee', async (route) => {
      const init = { method: 'POST', body: route.request().postData() };
      await route.fulfill({
        body: await (await referee.fetch(new Request('http://host.test', init))).text(),
      });
    });
    await page.evaluate(() => {
      document.body.innerHTML = `<minado-minesweeper server='{"url":"referee","data":["*."]}'></minado-minesweeper>`;
      addEventListener('minado-result', ({ detail }) => (document.title = detail.result.coupon));
    });
    await expect(page.getByRole('gridcell')).toHaveCount(2);
    await cell(1, 0).click();
    await expect(page).toHaveTitle('A1');

    await page.goto(`${server.resolvedUrls.local[0]}all.html`);
    await page.getByRole('button', { name: 'Começar' }).click();
    await page.keyboard.type('owl');
    await expect(page.locator('[data-minado="hangman"]')).toHaveAttribute('data-status', 'won');
    await page.getByLabel('Guess 1 of').pressSequentially('1243\n');
    await page.reload();
    await expect(page.locator('[data-guess]')).toHaveAttribute('data-feedback', '12??');
    expect(app.complaints.filter((text) => !text.includes('heroic'))).toEqual([]);
  } finally {
    await server.close();
  }
});

test('under a strict policy, the elements play, show images, and keep their games out of the page', async ({
  page,
  app,
}) => {
  await app.run('tar', '-xzf', TARBALLS[1]);
  const root = join(app.folder, 'package');
  writeFileSync(
    join(root, 'dist/dot.svg'),
    '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>',
  );
  writeFileSync(
    join(root, 'dist/strict.html'),
    `${SCRIPT}<main><minado-minesweeper layout="*.* ... ..." lives="2" neighbourhood="[[0,1],[0,-1]]" forgiving effects hints
      theme='{"covered":"teal"}' icons='{"mine":"dot.svg"}'></minado-minesweeper>
    <minado-hangman secret="owl"></minado-hangman><minado-mastermind code="1234"></minado-mastermind></main>`,
  );
  const headers = {
    'content-security-policy': "default-src 'self'; img-src 'self' data:; worker-src blob:",
  };
  const server = await preview({
    root,
    configFile: false,
    preview: { host: '127.0.0.1', port: 0, headers },
  });
  try {
    await page.addInitScript(() => {
      window.heard = [];
      addEventListener('securitypolicyviolation', (event) =>
        window.heard.push(event.violatedDirective),
      );
      addEventListener(
        'minado-move',
        ({ detail }) => detail.cells[0] && window.heard.push(detail.cells),
      );
    });
    await page.goto(`${server.resolvedUrls.local[0]}strict.html`);
    const cell = (x, y) => page.locator(`[data-x="${x}"][data-y="${y}"]`);
    await cell(0, 1).click();
    await cell(0, 2).click();
    await cell(0, 0).click();
    await expect(cell(0, 0).locator('img')).toHaveJSProperty('naturalWidth', 9);
    await page.getByRole('button', { name: 'Start' }).click();
    await page.keyboard.type('o');
    await page.getByLabel('Guess 1 of').pressSequentially('1243\n');

    await page.evaluate(async () => {
      const main = document.querySelector('main');
      main.remove();
      await new Promise((resolve) => setTimeout(resolve, 100));
      document.body.append(main);
    });
    expect(await cell(0, 0).boundingBox()).toMatchObject({ width: 16, height: 16 });
    await expect(page.getByRole('img', { name: '1 life left' })).toBeVisible();
    await expect(page.locator('[data-letter="O"]')).toHaveAttribute('data-state', 'hit');
    await expect(page.locator('[data-guess]')).toHaveAttribute('data-feedback', '12??');
    expect(await page.evaluate(() => window.heard)).toEqual([
      [{ x: 0, y: 1 }],
      [{ x: 0, y: 2 }],
      [{ x: 0, y: 0 }],
    ]);
    await page.locator('minado-minesweeper').evaluate((element) => {
      element.icons = { face: (mood) => `dot.svg#${mood}` };
    });
    await expect(page.locator('img[src="dot.svg#happy"]')).toHaveJSProperty('naturalWidth', 9);
    expect(app.complaints).toEqual([]);
  } finally {
    await server.close();
  }
});
