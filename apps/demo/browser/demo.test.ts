import {
  axeViolations,
  button,
  cell,
  choose,
  expect,
  expectNoBestTime,
  game,
  link,
  test,
  winBeginner,
} from './site.js';

test('a best time asks for a name, keeps it as text across a reload, and can be reset', async ({
  page,
}) => {
  await page.goto('/');
  await winBeginner(page);
  await expect(page.getByLabel('Your name')).toBeFocused();
  await page.keyboard.type('<b>Zoë</b> fc');
  await page.keyboard.press('Enter');
  const row = page.getByRole('row', { name: /Beginner/ });
  await expect(row).toHaveText(/\d\.\d{3}\ss<b>Zoë<\/b> fc/);

  await page.reload();
  await choose(page, 'Game', 'Best Times');
  await button(page, 'Reset Scores').click();
  await page.keyboard.press('Enter');
  await expect(row).toContainText('Zoë');
  await button(page, 'Reset Scores').click();
  await button(page, 'OK').click();
  await expect(row).toContainText('No time yet');
});

test('the level, marks and options survive a reload, and F2 works from anywhere', async ({
  page,
}) => {
  await page.goto('/');
  await choose(page, 'Game', 'Expert');
  await cell(page, 5, 5).click();
  await choose(page, 'Game', 'Marks');
  await button(page, 'Options').click();
  await page.getByLabel('Theme').selectOption('dark');
  await page.getByLabel('Show numbers as dots').check();
  await page.keyboard.press('F2');
  await page.keyboard.press('Escape');
  await expect(game(page)).toHaveAttribute('data-status', 'playing');
  await expect(game(page).locator('circle').first()).toBeVisible();
  await page.mouse.click(2, 2);
  await page.keyboard.press('F2');
  await expect(game(page)).toHaveAttribute('data-status', 'ready');

  await page.reload();
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark');
  await cell(page, 29, 15).dblclick({ button: 'right' });
  await expect(cell(page, 29, 15)).toHaveAttribute('data-state', 'covered');
});

test('a custom board explains a mistake, keeps what was typed, and then plays', async ({
  page,
}) => {
  await page.goto('/');
  await choose(page, 'Game', 'Custom');
  for (const [label, value] of Object.entries({ Width: '5', Height: '4', Mines: '20' })) {
    await page.getByRole('textbox', { name: label }).fill(value);
  }
  await page.getByLabel('Shape').selectOption('hex');
  await button(page, 'OK').click();
  await expect(page.getByRole('alert')).toHaveText('Mines must be a whole number from 0 to 19.');
  await expect(page.getByRole('textbox', { name: 'Mines' })).toBeFocused();
  await page.getByRole('textbox', { name: 'Mines' }).fill('19');
  await page.keyboard.press('Enter');
  await cell(page, 2, 1).click();
  await expect(cell(page, 2, 1)).toHaveAttribute('data-state', '6');
  await expectNoBestTime(page);
});

test('sound plays only once it is turned on', async ({ page }) => {
  await page.addInitScript(() => {
    const { start } = OscillatorNode.prototype;
    window.tones = 0;
    OscillatorNode.prototype.start = function (at) {
      window.tones++;
      start.call(this, at);
    };
  });
  await page.goto('/');
  await cell(page, 0, 0).click();
  expect(await page.evaluate(() => window.tones)).toBe(0);
  await choose(page, 'Game', 'Sound');
  await expect.poll(() => page.evaluate(() => window.tones)).toBeGreaterThan(1);
});

test('the window minimizes with its game kept, and maximizes', async ({ page }) => {
  await page.goto('/');
  await cell(page, 0, 0).click();
  await button(page, 'Minimize').click();
  await expect(game(page)).toHaveCount(0);
  await page.getByRole('main').getByRole('link', { name: 'Minesweeper' }).click();
  await expect(cell(page, 0, 0)).not.toHaveAttribute('data-state', 'covered');
  await button(page, 'Maximize').click();
  await expect.poll(async () => (await game(page).boundingBox()).height).toBeGreaterThan(640);
});

test('with storage blocked, a game is won and its time shown', async ({ page }) => {
  await page.addInitScript(() => {
    for (const storage of ['localStorage', 'sessionStorage', 'indexedDB']) {
      Object.defineProperty(window, storage, {
        get() {
          throw new DOMException('denied', 'SecurityError');
        },
      });
    }
  });
  await page.goto('/');
  await expect(page.getByRole('alert')).toContainText('not saving');
  await winBeginner(page);
  await button(page, 'OK').click();
  await expect(page.getByRole('row', { name: /Beginner/ })).toContainText('Anonymous');
});

for (const theme of ['classic', 'modern', 'dark', 'high-contrast']) {
  test(`in ${theme}, the page and its dialogs have no axe violations`, async ({ page }) => {
    await page.goto('/');
    const violations = () => axeViolations(page);
    await button(page, 'Options').click();
    await page.getByLabel('Theme').selectOption(theme);
    expect(await violations()).toEqual([]);
    await button(page, 'OK').click();
    expect(await violations()).toEqual([]);
    for (const name of ['Ranking', 'Statistics', 'Help', 'Embed']) {
      await link(page, name).click();
      await expect(page.getByRole('heading', { name, level: 1 })).toBeVisible();
      expect(await violations()).toEqual([]);
    }
  });
}

test.describe('on a Brazilian phone', () => {
  test.use({
    locale: 'pt-BR',
    hasTouch: true,
    isMobile: true,
    viewport: { width: 360, height: 640 },
  });

  test('the site speaks Portuguese, and remembers a switch to English', async ({ page }) => {
    await page.goto('/');
    await expect(page).toHaveTitle('Campo Minado · Minado');
    await winBeginner(page, 'tap');
    await expect(page.getByRole('dialog')).toContainText(/\d,\d{3}\ss/);
    await page.reload();
    await button(page, 'English').tap();
    await page.reload();
    await expect(page).toHaveTitle('Minesweeper · Minado');
  });

  for (const device of ['mouse', 'touchscreen']) {
    test(`dismissing a menu with the ${device} makes no move`, async ({ page }) => {
      await page.goto('/');
      await page.getByRole('menuitem', { name: 'Ajuda' }).tap();
      await expect(page.getByRole('menu')).toBeVisible();
      const { x, y } = await cell(page, 0, 8).boundingBox();
      await page[device][device === 'mouse' ? 'click' : 'tap'](x + 9, y + 9);
      await expect(page.getByRole('menu')).toHaveCount(0);
      await expect(game(page)).toHaveAttribute('data-status', 'ready');
    });
  }

  test('expert has cells for a finger, scrolls inside its window, and fits when maximized', async ({
    page,
  }) => {
    await page.goto('/');
    await choose(page, 'Jogo', 'Especialista');
    expect((await cell(page, 0, 0).boundingBox()).width).toBeGreaterThanOrEqual(24);
    await expect(page.locator('[data-clipped]')).toHaveAttribute('data-clipped', 'right');
    await expect(button(page, 'Modo bandeira')).toBeInViewport({ ratio: 1 });
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
    await cell(page, 29, 15).tap();
    await expect(game(page)).toHaveAttribute('data-status', 'playing');
    await button(page, 'Maximizar').tap();
    await expect(page.locator('[data-clipped]')).toHaveCount(0);
  });
});

test('a hint loads the solver into a worker, and keeps the win out of best times', async ({
  page,
}) => {
  const workers = [];
  page.on('worker', (worker) => workers.push(worker));
  await page.goto('/');
  await cell(page, 0, 0).click();
  expect(workers).toHaveLength(0);
  await choose(page, 'Help', 'Hint');
  await expect(page.locator('[data-hint="target"]')).toBeVisible();
  expect(workers).toHaveLength(1);
  await winBeginner(page);
  await expectNoBestTime(page);
});

test('the solver wins a no-guess board, with the chances on show', async ({ page }) => {
  await page.goto('/');
  await choose(page, 'Game', 'No Guessing');
  await choose(page, 'Help', 'Show Mine Chances');
  await cell(page, 4, 4).click();
  await expect(page.locator('[data-probability="0"]').first()).toBeVisible();
  await choose(page, 'Help', 'Watch the Solver Play');
  await expect(game(page)).toHaveAttribute('data-status', 'won', { timeout: 30_000 });
  await expect.poll(() => page.workers().length).toBe(1);
  await choose(page, 'Help', 'Show Mine Chances');
  await expect.poll(() => page.workers().length).toBe(0);
});

test('Restore returns to the chosen size after a reload, and the board keeps the keys', async ({
  page,
}) => {
  const width = async () => (await cell(page, 0, 0).boundingBox()).width;
  await page.goto('/');
  await button(page, 'Options').click();
  await page.getByLabel('Size').selectOption('1.5');
  await button(page, 'OK').click();
  await expect(cell(page, 0, 0)).toBeFocused();
  await button(page, 'Maximize').click();
  await expect.poll(width).toBeGreaterThan(24);
  await expect(cell(page, 0, 0)).toBeFocused();
  await page.reload();
  await button(page, 'Restore').click();
  await expect.poll(width).toBe(24);
});

test.describe('on a phone on its side', () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 640, height: 360 } });

  test("a beginner's cells suit a finger, and Hangman and a lesson need no scrolling", async ({
    page,
  }) => {
    const expectInView = (locator) => expect(locator).toBeInViewport({ ratio: 1 });
    await page.goto('/');
    await expectInView(cell(page, 8, 8));
    expect((await cell(page, 8, 8).boundingBox()).width).toBe(24);
    await page.goto('/#/learn/lesson/one-two');
    await expectInView(button(page, 'Hint'));
    await page.goto('/#/hangman/play');
    await page.locator('[data-primary]').tap();
    await expectInView(page.locator('[data-letter="Z"]'));
    await expectInView(page.locator('[data-message]'));
  });
});
