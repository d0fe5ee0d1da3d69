import { createRequire } from 'node:module';
import { expect, pixelsOf, test } from './host.js';

const ruleCount = (page) =>
  page.evaluate(() => [...document.styleSheets].flatMap((sheet) => [...sheet.cssRules]).length);
const pixelAt = (locator, x, y) => expect.poll(async () => (await pixelsOf(locator)).at(x, y));
const RED_SQUARE = `data:image/svg+xml,<svg xmlns="http://www.w3.org/2000/svg" width="128" height="128"><path d="M0 0h128v128H0z" fill="red"/></svg>`;

for (const component of [
  'Minesweeper',
  'Hangman',
  'Mastermind',
  'MinesweeperWindow',
  'ReplayPlayer',
]) {
  test(`beyond the first, no theme or scale adds a rule to ${component}`, async ({
    host: _,
    page,
  }) => {
    const props =
      component === 'ReplayPlayer' ? { replay: { layout: ['*.'], moves: [] }, review: false } : {};
    await page.evaluate((spec) => void window.mount(spec), { component, props });
    await page.evaluate((props) => void window.update({ ...props, theme: 'modern' }), props);
    const before = await ruleCount(page);
    await page.evaluate((props) => {
      const colors = Array.from({ length: 100 }, (_, i) => ({
        covered: `oklch(60% 0.1 ${i})`,
        light: `rgb(${i} 0 0)`,
      }));
      const themes = [
        ...colors,
        'dark',
        'auto',
        { light: 'classic', dark: 'high-contrast' },
        { base: 'modern', ground: 'transparent' },
      ];
      for (const [i, theme] of themes.entries())
        window.update({ ...props, theme, scale: 1 + i / 200 });
    }, props);
    expect(await ruleCount(page)).toBe(before);
  });
}

test('a classic board compiles no rule for the flat look, until the system forces its colours', async ({
  host,
  page,
}) => {
  await host.show({ layout: ['.*.'] });
  await host.cell(0, 0).click();
  const hasFlatRules = () =>
    page.evaluate(() =>
      [...document.styleSheets].some((sheet) =>
        [...sheet.cssRules].some(({ cssText }) => cssText.includes('--mn-icons')),
      ),
    );
  expect(await hasFlatRules()).toBe(false);
  await page.emulateMedia({ forcedColors: 'active' });
  await expect.poll(hasFlatRules).toBe(true);
  await expect(host.cell(0, 0)).toHaveText('1');
});

test("pixel art takes a host's variables, and follows them when they change", async ({ host }) => {
  await host.style('--brand: oklch(0.628 0.2577 29.23); --minado-light: rgb(0 0 255)');
  await host.show({}, { theme: { covered: 'var(--brand)' } });
  await pixelAt(host.cell(0, 0), 0, 0).toBe('#0000ff');
  await pixelAt(host.cell(0, 0), 8, 8).toBe('#ff0000');
  await host.style('--brand: white; --minado-light: hsl(120 100% 50%)');
  await pixelAt(host.cell(0, 0), 0, 0).toBe('#00ff00');
  await pixelAt(host.cell(0, 0), 8, 8).toBe('#ffffff');
});

test("a server's markup follows the reader's preference with no script, even from one look to the other", async ({
  host,
  page,
}) => {
  await page.evaluate(() => window.serve({ props: { theme: { light: 'classic', dark: 'dark' } } }));
  const corners = async () =>
    [0, 8].map(
      (
        (pixels) => (at) =>
          pixels.at(at, 8)
      )(await pixelsOf(host.cell(0, 0))),
    );
  expect(await corners()).toEqual(['#ffffff', '#c0c0c0']);
  await page.emulateMedia({ colorScheme: 'dark' });
  expect((await corners())[1]).toBe('#556688');
  await expect(host.root).toHaveCSS('background-color', 'rgb(34, 34, 51)');
});

for (const [width, props] of [
  [420, {}],
  [333, { level: 'expert' }],
  [1200, { hints: true }],
]) {
  test(`a server's fitted game in a ${width} px column does not move when it hydrates`, async ({
    host,
    page,
  }) => {
    await host.style(`width: ${width}px`);
    await page.evaluate((props) => window.serve({ props: { ...props, scale: 'fit' } }), props);
    const before = await host.root.boundingBox();
    await page.evaluate(() => window.hydrate());
    await expect(page.locator('[data-unmeasured]')).toHaveCount(0);
    expect([before.width > 300, await host.root.boundingBox()]).toEqual([true, before]);
  });
}

test('a cell inside a paragraph hydrates', async ({ host: _, page }) => {
  await page.evaluate(() =>
    window.serve({ component: 'Cell', props: { role: 'img', state: 1 }, within: 'p' }),
  );
  await page.evaluate(() => window.hydrate());
  await expect(page.locator('p > [data-state]')).toBeVisible();
});

for (const [name, tag, props] of [
  ['a large image', 'img', { src: RED_SQUARE }],
  ['a box of 100%', 'div', { style: { width: '100%', height: '100%', background: 'red' } }],
]) {
  test(`${name} from renderCell fills its tile and no more`, async ({ host, page }) => {
    await page.evaluate(
      ([tag, props]) => {
        window.mount({
          props: {
            renderCell: ({ x, y }) => (x === 1 && y === 1 ? window.h(tag, props) : undefined),
          },
        });
      },
      [tag, props],
    );
    await expect
      .poll(
        async () =>
          (await pixelsOf(page.getByRole('grid'))).all.filter((color) => color === '#ff0000')
            .length,
      )
      .toBe(256);
    await host.cell(1, 1).click();
    await expect(host.root).not.toHaveAttribute('data-status', 'ready');
  });
}

test('icons take the place of the mine, the flag and the face, at our size', async ({
  host,
  page,
}) => {
  await page.evaluate((src) => {
    const icons = {
      mine: window.h('img', { src, width: 128 }),
      flag: '🚩',
      face: (mood) => window.h('img', { src, alt: mood }),
    };
    window.mount({ options: { layout: ['*.*'] }, props: { icons, scale: 2 } });
  }, RED_SQUARE);
  await host.cell(2, 0).click({ button: 'right' });
  await host.cell(0, 0).click();
  await expect(host.cell(2, 0)).toContainText('🚩');
  expect(await host.cell(0, 0).locator('img').boundingBox()).toMatchObject({
    width: 24,
    height: 24,
  });
  expect(await host.face.locator('[alt="dead"]').boundingBox()).toMatchObject({
    width: 36,
    height: 36,
  });
});

test('long words on the buttons stay inside the frame', async ({ host, page }) => {
  await host.show(
    {},
    { hints: true, flagSwitch: true, labels: { flagMode: 'Modo bandera', hint: 'Sugerencia' } },
  );
  const frame = await host.root.boundingBox();
  for (const button of await page.getByRole('button', { name: /Modo|Suger/ }).all()) {
    const { x, width } = await button.boundingBox();
    const overflow = await button.evaluate((element) => element.scrollWidth - element.clientWidth);
    expect([x >= frame.x, x + width <= frame.x + frame.width, overflow]).toEqual([true, true, 0]);
  }
});

test('Escape closes a hint, and only then the dialog around the game', async ({ host, page }) => {
  await page.evaluate(() => {
    const dialog = document.body.appendChild(document.createElement('dialog'));
    dialog.showModal();
    window.mount({ props: { hints: true } }, dialog);
  });
  await page.getByRole('button', { name: 'Hint' }).click();
  await expect(page.getByRole('alert')).toBeVisible();
  await page.keyboard.press('Escape');
  await expect(page.getByRole('alert')).toHaveCount(0);
  await expect(host.root).toBeVisible();
  await page.keyboard.press('Escape');
  await expect(host.root).toBeHidden();
});

test('an open cell that lets the page through shows no covered tile behind it', async ({
  host,
}) => {
  await host.show('*../...', { theme: { open: 'transparent', ground: '#00f', covered: '#f00' } });
  await host.cell(2, 0).click();
  await pixelAt(host.cell(2, 1), 8, 8).toBe('#0000ff');
  await pixelAt(host.cell(0, 0), 8, 8).toBe('#ff0000');
  await pixelAt(host.cell(0, 0), 0, 0).toBe('#ffffff');
});

test('hydrating keeps the focus on the board', async ({ host, page }) => {
  await page.evaluate(() => window.serve({ props: {} }));
  await page.keyboard.press('Tab');
  await page.keyboard.press('Tab');
  await page.evaluate(() => window.hydrate());
  await expect(host.cell(0, 0)).toHaveText('');
  await expect(host.cell(0, 0)).toBeFocused();
});

const RECOLOURERS = {
  "the browser's automatic dark theme": async (page) => {
    await page.emulateMedia({ colorScheme: 'dark' });
    await (await page.context().newCDPSession(page)).send('Emulation.setAutoDarkModeOverride', {
      enabled: true,
    });
  },
  'Dark Reader': async (page) => {
    await page.addScriptTag({ path: createRequire(import.meta.url).resolve('darkreader') });
    await page.evaluate(() => window.DarkReader.enable({}));
    await page.waitForTimeout(500);
  },
};

/** How many pixels clearly differ in brightness. */
async function difference(one, other) {
  const [a, b] = [await pixelsOf(one), await pixelsOf(other)];
  const green = (color = '#000000') => Number.parseInt(color.slice(3, 5), 16);
  return a.all.filter(
    (color, i) => Math.abs(green(color) - green(b.at(i % a.width, Math.floor(i / a.width)))) > 60,
  ).length;
}

for (const [name, recolour] of Object.entries(RECOLOURERS)) {
  test(`under ${name}, the pixel art still shows`, async ({ host, page }) => {
    await host.show({ layout: ['*.*...', '......'] }, { scale: 2 });
    await host.cell(5, 0).click();
    await recolour(page);
    // The code that recolours the art loads on first use.
    await expect(async () => {
      const [empty, one] = [await pixelsOf(host.cell(5, 0)), await pixelsOf(host.cell(3, 0))];
      expect(one.all.filter((color, i) => color !== empty.all[i]).length).toBeGreaterThan(100);
      const digits = page.locator('[data-digit]');
      expect((await pixelsOf(digits.nth(2))).all).not.toEqual((await pixelsOf(digits.nth(0))).all);
    }).toPass({ timeout: 15_000 });
  });

  test(`under ${name}, pins and cells keep their meaning`, async ({ host, page }) => {
    await host.show({ layout: ['*.*...', '......'] }, { theme: 'high-contrast', scale: 2 });
    await page.evaluate(() => {
      window.game.reveal(5, 0);
      const container = document.body.appendChild(document.createElement('div'));
      window.mount({ component: 'Legend', props: { rule: 'pegs', scale: 3 } }, container);
    });
    await recolour(page);
    expect(await difference(host.cell(0, 0), host.cell(5, 0))).toBeGreaterThan(150);
    expect(
      await difference(page.locator('[data-pin="exact"]'), page.locator('[data-pin="misplaced"]')),
    ).toBeGreaterThan(400);
  });
}

test("whatever scrolls has its own touch-action, and a screen reader's pointer leaves the move to its click", async ({
  host,
  page,
}) => {
  await host.show('*.*/...');
  await expect(page.getByRole('grid').locator('..')).toHaveCSS('touch-action', 'manipulation');
  for (const type of ['pointerdown', 'pointerup']) {
    await host
      .cell(0, 0)
      .dispatchEvent(type, { pointerType: 'touch', isPrimary: true, width: 1 / 3, height: 1 / 3 });
  }
  await host.cell(1, 0).dispatchEvent('click');
  expect(await host.moves()).toEqual(['reveal 1,0']);
});
